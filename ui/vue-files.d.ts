// Only ESLint needs this, because its TypeScript cannot read .vue files. vue-tsc uses their real types.
declare module '*.vue' {
  const component: import('vue').DefineComponent
  export default component
}
