export default import.meta.glob<string>('../../../../worlds/quiz/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});
