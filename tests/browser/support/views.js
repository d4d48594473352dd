// One address for each state of the demo that looks different.

export const VIEWS = [
  "#/",
  "#/search",
  "#/search?q=Beijing&how=open",
  "#/search?q=tarif+zzzqx&from=1900&only=author%3DHerbert+Hoover",
  "#/read?id=1900-McKinley-1&q=Beijing&passage=5",
  "#/word",
  "#/word?q=Iran&why=Persia&how=open&rules=open",
  "#/word?q=railroad",
  "#/word?q=security&sense=1&clustering=open",
  "#/then?q=treaty+with+Iran&at=1885&how=open",
  "#/search?q=railroads+1880s&order=time&how=open",
  "#/date",
  "#/date?example=3&claimed=1800&method=published&selection=entropy&how=open",
  "#/timeline",
  "#/timeline?from=1850&to=1880&q=slavery&topic=1&how=open",
  "#/guess?round=1",
  "#/guess?round=1&year=1900&revealed=true&how=open",
  "#/yours",
];
