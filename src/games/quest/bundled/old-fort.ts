export default import.meta.glob<string>('../../../../worlds/old-fort/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});
