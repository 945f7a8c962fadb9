export default import.meta.glob<string>('../../../../worlds/starter/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});
