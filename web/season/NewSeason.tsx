export function NewSeason() {
  return <h1>New season</h1>;
}
