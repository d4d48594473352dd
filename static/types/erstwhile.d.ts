/** Opens the site whose `erstwhile.json` lies in the folder `siteUrl`. */
export function open(siteUrl: string | URL, options?: { files?: Files }): Promise<Archive>;

/** An open site. It fires `update` when it has moved on to a newly deployed build. */
export interface Archive extends EventTarget {
  readonly manifest: Manifest;
  /** Answers a request, or says in `error` why it cannot. It never rejects. */
  ask<R extends Request>(request: R): Promise<Answers[R["op"]] | Failure>;
  /** Ends the workers and frees their memory. A later request starts them again. */
  close(): void;
}

/** Why there is no answer. Without a `fault`, the request itself was at fault. */
export interface Failure {
  error: string;
  fault?: FaultKind;
}

export type FaultKind = "unreachable" | "missing" | "damaged" | "engine" | "unsupported";

/** ISO 8601 of any precision, such as "1957" or "1957-03-04", or two of those around a slash. */
export type Time = string;

/** The content of `erstwhile.json`. */
export interface Manifest {
  format: number;
  preload: string[];
  app: Record<string, string>;
  site: { title: string; language: string; accent: string | null; builder: boolean; kiosk: { enabled: boolean } };
}

/** Where a site's files come from. `fresh` asks to pass over any cache. */
export interface Files {
  read(path: string, fresh?: boolean): Promise<Uint8Array<ArrayBuffer>>;
  url(path: string, fresh?: boolean): Promise<string>;
}

/** Makes `Files` of a function that reads them. */
export function filesOf(read: Files["read"]): Files;

// The rest is generated from the Rust types by `scripts/declarations`.

export type Request =
  | ({ op: "overview" } & OverviewRequest)
  | ({ op: "search" } & SearchRequest)
  | ({ op: "complete" } & CompleteRequest)
  | ({ op: "facets" } & FacetsRequest)
  | ({ op: "document" } & DocumentRequest)
  | ({ op: "trend" } & TrendRequest)
  | ({ op: "refine" } & RefineRequest)
  | ({ op: "date" } & DateRequest)
  | ({ op: "riddle" } & RiddleRequest)
  | ({ op: "names" } & NamesRequest)
  | ({ op: "counterparts" } & CounterpartsRequest)
  | ({ op: "nearest" } & NearestRequest)
  | ({ op: "why" } & WhyRequest)
  | ({ op: "rules" } & RulesRequest)
  | ({ op: "decisions" } & DecisionsRequest)
  | ({ op: "reformulate" } & ReformulateRequest)
  | ({ op: "senses" } & SensesRequest)
  | ({ op: "sense" } & SenseRequest)
  | ({ op: "changes" } & ChangesRequest)
  | ({ op: "topics" } & TopicsRequest)
  | ({ op: "topic" } & TopicRequest)
  | ({ op: "tag" } & TagRequest);

export interface Answers {
  "overview": OverviewAnswer;
  "search": SearchAnswer;
  "complete": CompleteAnswer;
  "facets": FacetsAnswer;
  "document": DocumentAnswer;
  "trend": TrendAnswer;
  "refine": RefineAnswer;
  "date": DateAnswer;
  "riddle": RiddleAnswer;
  "names": NamesAnswer;
  "counterparts": CounterpartsAnswer;
  "nearest": NearestAnswer;
  "why": WhyAnswer;
  "rules": RulesAnswer;
  "decisions": DecisionsAnswer;
  "reformulate": ReformulateAnswer;
  "senses": SensesAnswer;
  "sense": SenseAnswer;
  "changes": ChangesAnswer;
  "topics": TopicsAnswer;
  "topic": TopicAnswer;
  "tag": TagAnswer;
}

/** How well passages of one length are dated when their own period is left out of the archive. */
export type Accuracy = {
  /** The share of them whose range holds their true time. */
  covered: number;
  /** The mean error in years. */
  error: number;
  /** The mean width of the range in years. */
  width: number;
  /** About how many words they have. */
  words: number;
};

/** Something in a text that is out of its claimed time. */
export type Anachronism = {
  /** The archive's first use of it, or the date that it states. */
  from: Time;
  /** How many of the archive's passages use it. It is 0 for a stated date. */
  passages: number;
  /** As the text writes it. */
  term: string;
  /** The archive's last use of it, or the date that it states. */
  to: Time;
};

/** A term of the best passages at some time. */
export type BurstTerm = {
  /** How many times commoner it is at that time than in the whole archive. */
  lift: number;
  /** How many of those passages hold it. */
  passages: number;
  /** As the archive mostly writes it. */
  term: string;
};

/** A word that gained a sense. */
export type Change = {
  /** The core terms of the new sense. */
  after: Array<string>;
  /** When the new sense was born. */
  at: Time;
  /** The core terms of its main sense before that. */
  before: Array<string>;
  /** How great and how certain the change is, from 0 to 1. */
  score: number;
  /** The word. */
  term: string;
};

/** Words that gained a sense. */
export type ChangesAnswer = {
  /** The greatest change first. None has an offensive term. */
  words: Array<Change>;
};

/** Lists the words whose meaning changed most. */
export type ChangesRequest = {
  /** How many words to return. The default is 20, and an archive keeps at most 100. */
  top?: number | null;
};

/** How a text fits the time that is claimed for it. */
export type Claim = {
  /** The words and dates that do not belong to it, the surest first. */
  anachronisms: Array<Anachronism>;
  /** Whether that time lies in the range. It is absent if the archive cannot judge. */
  fits: boolean | null;
};

/** The terms that may stand for one term of the query. */
export type Column = {
  /** The candidates. The first is the term itself. */
  states: Array<State>;
  /** The term as typed. */
  term: string;
};

/** Ways to go on. */
export type CompleteAnswer = {
  /** Those that complete most of the query first, and of those the commonest. */
  completions: Array<Completion>;
};

/** Completes the end of a query from the archive's terms. */
export type CompleteRequest = {
  /** What has been typed so far. */
  query: string;
  /** How many completions to return. The default is 8. */
  top?: number | null;
};

/** One way to go on. */
export type Completion = {
  /** How often the archive uses that term. */
  count: number;
  /** The term with which it now ends. */
  term: string;
  /** The whole query, completed. */
  text: string;
};

/** How often something holds inside a group of texts, and outside it. */
export type Contrast = {
  /** The texts of the group for which it holds. */
  inside: number;
  /** All texts of the group. */
  inside_of: number;
  /** The other texts for which it holds. */
  outside: number;
  /** All other texts. */
  outside_of: number;
};

/** Terms that had the role of the one that was asked about. */
export type CounterpartsAnswer = {
  /** The counterparts of each era that has any, where no time was asked for. */
  eras: Array<EraTerms>;
  /** The counterparts at the time that was asked for, best first. */
  terms: Array<Related>;
};

/** Finds what had the same role at another time. */
export type CounterpartsRequest = {
  /** The other time. Without it, `eras` in the answer gives the counterparts of every era. */
  at?: Time | null;
  /** The time at which it had the role. The default is the time of its greatest use. */
  from?: Time | null;
  /** How they are found. */
  method?: Method2;
  /** The holder of the role. */
  term: string;
  /** How many to return for each time. The default is 10. */
  top?: number | null;
};

/** When a text was probably written. */
export type DateAnswer = {
  /** How well the default method dates this archive's own passages. */
  accuracy: Array<Accuracy>;
  /** How the claimed time fits, if one was claimed. */
  claim: Claim | null;
  /** By the published method, the binary logarithm of the best score over the second best. */
  confidence: number | null;
  /** The probability of each period or, by the published method, its score. */
  curve: Array<number>;
  /** The best guess as a period, which in an archive of few years is finer than a year. */
  date: Time;
  /** Why not, if it is not sure. */
  doubt: Doubt | null;
  /** The words that pull the guess earlier, strongest first. */
  earlier: Array<Pull>;
  /** The start of the range, as such a period. */
  from: Time;
  /** The words that pull it later, strongest first. */
  later: Array<Pull>;
  /** The first 50 dates whose years the text states. Offsets count code points. */
  mentions: Array<TaggedTime>;
  /** The method that gave it. */
  method: Method;
  /** The range starts where the archive does, so the text may be older still. */
  or_earlier: boolean;
  /** The range ends where the archive does, so the text may be later still. */
  or_later: boolean;
  /** The periods of the curve. */
  periods: Array<Time>;
  /** The first and the last year of a range that is right 90% of the time. */
  range: Array<number>;
  /** False for "cannot tell". The range is then wide. */
  sure: boolean;
  /** The end of the range, as such a period. */
  to: Time;
  /** How many words the text has. */
  words: number;
  /** The best guess. */
  year: number;
};

/** Asks when a text was written, judging by the archive. */
export type DateRequest = {
  /** When it is said to have been written. The answer then names what does not fit. */
  claimed?: Time | null;
  /** For the published method: the archive's periods in each partition. The default gives about 40 partitions. */
  granularity?: number | null;
  /** Which method to use. */
  method?: Method;
  /** For the published method: how its terms are chosen. */
  selection?: Selection;
  /** For the published method: the weight of the whole archive in each partition's language model, above 0 and below 1. The default is 0.7. */
  smoothing?: number | null;
  /** For the published method: how many terms are chosen. The default is 50. */
  terms?: number | null;
  /** The text. */
  text: string;
};

/** One row of the table of names. */
export type Decision = {
  /** How sure the build was. A build does not read this. */
  confidence: number;
  /** What search does with it. */
  decision: Verdict;
  /** Why. A build does not read this. */
  evidence: Array<EvidenceKind>;
  /** The name counts from this time on. */
  from: Time | null;
  /** The other name. Its capitals must match in a text. */
  name: string;
  /** Words of which a passage must hold one, if there are any. */
  needs: Array<string>;
  /** What a visitor types. */
  term: string;
  /** The name counts up to this time. */
  to: Time | null;
  /** Words of which a passage may hold none. */
  unless: Array<string>;
};

/** The table of names. */
export type DecisionsAnswer = {
  /** Its rows, surest first. */
  decisions: Array<Decision>;
};

/** Lists every name that search adds or offers. */
export type DecisionsRequest = {
};

/** Which times of a passage are compared with that of a query. */
export type Dimension = "both" | "publication" | "content";

/** A document, with all its text or a part of it. */
export type DocumentAnswer = {
  /** Its author. */
  author: string | null;
  /** Its date, or the start of a range of dates. */
  date?: Time | null;
  /** Its date in the catalogue's words, where `date` does not say it all. */
  date_written?: string | null;
  /** When it was probably written, if it is undated. */
  estimate: Estimate | null;
  /** The further fields that the curator published. */
  fields: Array<Filter>;
  /** The number of the first of those, as a hit gives it. */
  first_passage: number;
  /** Its id. */
  id: string;
  /** Its scan or photograph. */
  image: string | null;
  /** The numbers of those that match the query, in any part. */
  matching: Array<number>;
  /** The passages that were asked for. Joined, they are the text as written. */
  passages: Array<Array<Part>>;
  /** Its credit and rights line. */
  rights: string | null;
  /** The times that `passages` mention, their content time and their chronology, if they are English. Offsets count code points in the joined passages. */
  times: TagAnswer;
  /** Its title. */
  title: string;
  /** How many passages the whole document has. */
  total_passages: number;
  /** Where the original is. */
  url: string | null;
};

/** Opens a document. */
export type DocumentRequest = {
  /** The document's id. */
  id: string;
  /** Mark the words as typed, and no other names. */
  literal?: boolean;
  /** Give only this part of the text, from 1. A part has 120 passages. One that the document does not have gives the first. */
  part?: number | null;
  /** A query whose matches are to be marked. */
  query?: string;
  /** Other names that are not to be marked. */
  without?: Array<string>;
};

/** Why a text cannot be dated. */
export type Doubt = "archive" | "short" | "unlike" | "outside" | "vague";

/** The terms of one era. */
export type EraTerms = {
  /** The start of the era. */
  from: Time;
  /** The terms, best first. None is offensive. */
  terms: Array<Related>;
  /** Its end. */
  to: Time;
};

/** When an undated document was probably written. */
export type Estimate = {
  /** The first and the last year of a range that is right 90% of the time. */
  range: Array<number>;
  /** The best guess. */
  year: number;
};

/** One kind of evidence for a name. */
export type Evidence = {
  /** Which kind. */
  kind: EvidenceKind;
  /** How strong it is, from 0 to 1. */
  strength: number;
};

/** The kinds of evidence that two terms name one thing. */
export type EvidenceKind = "curator" | "gazetteer" | "stated" | "links" | "handover" | "context" | "spelling" | "source" | "rules" | "senses";

/** A field that visitors can filter by. */
export type Facet = {
  /** `author`, or the name of a published field. */
  field: string;
  /** Its commonest values, commonest first. */
  values: Array<FacetValue>;
};

/** One value of a [`Facet`]. */
export type FacetValue = {
  /** How many documents have it. */
  documents: number;
  /** The value as written. */
  value: string;
};

/** The fields that tell documents apart. */
export type FacetsAnswer = {
  /** Each field with its commonest values. */
  facets: Array<Facet>;
};

/** Lists the fields that a search can be filtered by. */
export type FacetsRequest = {
};

/** A field with a value. */
export type Filter = {
  /** `author`, or the name of a published field. */
  field: string;
  /** The value as written. */
  value: string;
};

/** The matches of one stretch of time. */
export type Group = {
  /** The places in `hits` of those that this answer shows. */
  hits: Array<number>;
  /** The stretch. The undated documents have none. */
  period: Time | null;
  /** How many documents match in it. */
  total: number;
};

/** A topic in brief, as an example for visitors. */
export type Headline = {
  /** When it began. */
  from: Time;
  /** The topic's rank. */
  rank: number;
  /** Its first few terms. */
  terms: Array<string>;
  /** When it ended. */
  to: Time;
};

/** A document, with its best passage. */
export type Hit = {
  /** Its author. */
  author?: string | null;
  /** Its date, or the start of a range of dates. */
  date?: Time | null;
  /** Its date in the catalogue's words, where `date` does not say it all. */
  date_written?: string | null;
  /** When it was probably written, if it is undated. */
  estimate?: Estimate | null;
  /** The part of that passage where the matches are, as written. */
  excerpt: Array<Part>;
  /** The document's id. */
  id: string;
  /** Its scan or photograph. */
  image?: string | null;
  /** The name in `also` that found the document, if the words as typed did not. */
  name?: string | null;
  /** The number of the best passage, from 1. */
  passage: number;
  /** How well the passage matches. */
  score: number;
  /** How well its times fit the query's: from 0 to 1 in the mixture. */
  time_score: number;
  /** Its title. */
  title: string;
  /** When it was valid, if it is a version of a page. */
  version?: HitVersion | null;
};

/** When the version of a page that a hit shows was valid. */
export type HitVersion = {
  /** How many other versions of the page match too. */
  others: number;
  /** Its last day, unless it still is. */
  valid_to: Time | null;
};

/** The documents that one name found. */
export type HitsOverTime = {
  /** The documents in each period. One with a vague date is spread over its periods. */
  counts: Array<number>;
  /** The query, or a name in `also`. */
  term: string;
};

/** A time that a query is probably about. */
export type ImplicitTime = {
  /** Its start. */
  from: Time;
  /** How many times commoner the query is then than at other times. */
  lift: number;
  /** Whether it is so clear that the hits were ranked by it. */
  ranks: boolean;
  /** What points to it. */
  source: TimeSource;
  /** Its end. */
  to: Time;
};

/** The TIMEX3 type of an expression. */
export type Kind = "DATE" | "TIME" | "DURATION" | "SET";

/** The language of an archive. In settings it is its ISO 639-1 code or its English name. */
export type Language = "en" | "de" | "fr" | "es" | "nl" | "it";

/** A way to date a text. */
export type Method = "default" | "published";

/** How terms of different times are compared. */
export type Method2 = "default" | "context" | "rules";

/** A run of sentences that tell of one time. */
export type Moment = {
  /** The time. */
  date: Time;
  /** Where it ends. */
  end: number;
  /** Where it starts. */
  start: number;
};

/** A name, with its years and the evidence for it. */
export type Name = {
  /** How likely it is to name the same thing, from 0 to 1. */
  confidence: number;
  /** Its uses in each of the archive's periods. */
  counts: Array<number>;
  /** The evidence that speaks for it, strongest first. */
  evidence: Array<Evidence>;
  /** Its first use in this meaning. */
  from: Time | null;
  /** Whether it is marked as offensive. */
  offensive: boolean;
  /** Whether search adds it unasked. */
  sure: boolean;
  /** The name as the archive writes it. */
  term: string;
  /** Its last use in this meaning. */
  to: Time | null;
  /** The name through which a chain of renamings leads to it. */
  via: string | null;
};

/** Terms that may stand for the one that was asked about. */
export type NamesAnswer = {
  /** The term that was asked about, if the archive uses it. */
  own: Name | null;
  /** The candidates, best first. */
  terms: Array<Name>;
};

/** Finds the other names of a thing. */
export type NamesRequest = {
  /** The time whose names are wanted. Without it, those of all times are. */
  at?: Time | null;
  /** How they are found. */
  method?: Method2;
  /** One of its names. */
  term: string;
  /** How many to return. The default is 10. */
  top?: number | null;
};

/** The company that a term kept. */
export type NearestAnswer = {
  /** Each era in which it kept any. A score is the share of its uses with that term near. */
  eras: Array<EraTerms>;
};

/** Finds the terms that stood nearest to one in each era. */
export type NearestRequest = {
  /** The term. */
  term: string;
  /** How many to return for each era. The default is 8. */
  top?: number | null;
};

/** Another name for something in a query. */
export type OtherName = {
  /** Whether it only had the same role at another time, and is no name for the same thing. */
  counterpart: boolean;
  /** Its first use in that meaning. */
  from: Time | null;
  /** The words of the query that it stands for. */
  of: string;
  /** Whether it is marked as offensive. */
  offensive: boolean;
  /** The name, as the archive writes it. */
  term: string;
  /** Its last use in that meaning. */
  to: Time | null;
};

/** The size and span of the archive, and examples from its own texts. */
export type OverviewAnswer = {
  /** The words whose meaning changed most. None has an offensive term. */
  changes: Array<Change>;
  /** How many documents there are. */
  documents: number;
  /** The documents in each period. */
  documents_by_period: Array<number>;
  /** The long periods by which company, counterparts and senses are kept. */
  eras: Array<Time>;
  /** The time of the first documents. */
  from: Time | null;
  /** The length of a period. */
  granularity: Unit;
  /** The language of the texts. */
  language: Language;
  /** The periods by which hits and uses are counted. */
  periods: Array<Time>;
  /** Terms that mark one era each, earliest first. None is offensive. */
  queries: Array<string>;
  /** Renamings that the archive shows well. None is offensive. */
  renamings: Array<Renaming>;
  /** The time of the last documents. */
  to: Time | null;
  /** The weightiest topics. None has an offensive term. */
  topics: Array<Headline>;
  /** How many of them have no date. */
  undated: number;
  /** How many words they hold. */
  words: number;
};

/** Describes the archive. */
export type OverviewRequest = {
};

/** A stretch of text. */
export type Part = {
  /** Whether it is a match. */
  mark: boolean;
  /** The text as written. */
  text: string;
};

/** A word or pair that moves the guess. */
export type Pull = {
  /** The period in which the archive favours it most. */
  peak: Time;
  /** How hard it pulls. Only the ratio to other pulls has a meaning. */
  strength: number;
  /** As the text writes it. */
  term: string;
};

/** A time that a query states. */
export type QueryTime = {
  /** Its start, unless that is open. */
  from: Time | null;
  /** The words that state it. */
  text: string;
  /** Its end, unless that is open. */
  to: Time | null;
};

/** A passage that shows terms in use. */
export type Quotation = {
  /** Its date, or the start of a range of dates. */
  date: Time | null;
  /** The words around the terms, with those marked. */
  excerpt: Array<Part>;
  /** The document's id. */
  id: string;
  /** The number of the passage, from 1. */
  passage: number;
  /** Its title. */
  title: string;
};

/** How the time of a query joins its words in the ranking. */
export type Ranking = "mixture" | "probabilistic";

/** Terms to add to a query. */
export type RefineAnswer = {
  /** The most telling first. None is offensive. */
  terms: Array<BurstTerm>;
};

/** Asks for terms to add to a query at some time, such as one of its bursts. */
export type RefineRequest = {
  /** The start of the time. */
  from?: Time | null;
  /** The query. */
  query: string;
  /** Its end. */
  to?: Time | null;
};

/** The best wordings, and the lattice that they are paths through. */
export type ReformulateAnswer = {
  /** One column for each term of the query. Stop words have none, and stay as they are. */
  lattice: Array<Column>;
  /** The wordings, best first. */
  queries: Array<Wording>;
};

/** Words a query as it would have been worded at another time. */
export type ReformulateRequest = {
  /** The other time. */
  at: Time;
  /** How the similarity of terms is found. */
  method?: Method2;
  /** The query in today's words. */
  query: string;
  /** How many wordings to return. The default is 5. */
  top?: number | null;
};

/** A term with a score. */
export type Related = {
  /** How closely it is related, from 0 to 1. */
  score: number;
  /** The term as the archive writes it. */
  term: string;
};

/** A later name, and an earlier one that search adds to it. */
export type Renaming = {
  /** The first use of the earlier name. */
  from: Time;
  /** The later name. */
  term: string;
  /** The earlier name. */
  then: string;
  /** The last use of the earlier name. */
  to: Time;
};

/** A few whole sentences with no number and no offensive term in them. */
export type RiddleAnswer = {
  /** Its author. */
  author: string | null;
  /** Its true date. */
  date: Time;
  /** The machine's guess, made with everything from the document's period left out of its counts. */
  guess: DateAnswer;
  /** The id of their document. */
  id: string;
  /** The number of their passage, from 1. */
  passage: number;
  /** The first and the last year of the archive. */
  span: Array<number>;
  /** The sentences as written. */
  text: string;
  /** The title of their document. */
  title: string;
};

/** Asks for a passage to guess the year of. */
export type RiddleRequest = {
  /** Any number. Consecutive ones give different passages, until all have come. */
  seed?: number;
  /** Give the whole passage, which is about twice as long and may hold numbers. */
  whole?: boolean;
};

/** `(term, at) => (other, other_at)`. */
export type Rule = {
  /** Its era. */
  at: Time;
  /** The share of the left concept's transactions that hold the right one. */
  confidence: number;
  /** The concept on the right. */
  other: string;
  /** Its era. */
  other_at: Time;
  /** Whether the reverse rule meets the thresholds too. */
  reversible: boolean;
  /** The correlation score: how often the two meet, over the distance of their contexts. */
  score: number;
  /** The share of transactions that hold both. */
  support: number;
  /** The concept on the left. */
  term: string;
  /** A concept between the two in time, where the rules to it and from it hold as well. */
  via: string | null;
};

/** Temporal association rules. */
export type RulesAnswer = {
  /** The rules, by their scores. */
  rules: Array<Rule>;
  /** How many transactions there are. */
  transactions: number;
};

/** Lists temporal association rules. */
export type RulesRequest = {
  /** The least share of the first term's transactions that hold the second. The default is 0. */
  min_confidence?: number;
  /** The least correlation score. The default is 0. */
  min_score?: number;
  /** The least share of transactions that hold both terms. The default is 0. */
  min_support?: number;
  /** Only the rules that start from this term. Without it, the best of the whole archive. */
  term?: string | null;
  /** How many to return. The default is 50. */
  top?: number | null;
  /** Only one kind of transaction. The default is all four together. */
  transactions?: Transactions | null;
};

/** The documents that match. */
export type SearchAnswer = {
  /** The weight that time has in the mixture. */
  alpha: number;
  /** The other names that were searched unasked. */
  also: Array<OtherName>;
  /** How many of them hold every word. They come first. Where others are shown too, they must also fit any time that the query states. */
  complete: number;
  /** The query with its unknown words mended. */
  did_you_mean: string | null;
  /** The matching documents by time, earliest first. */
  groups: Array<Group>;
  /** The matching documents in each of the archive's periods, whatever `from` and `to` are: first those found by the words as typed, then those found by each name in `also`. */
  histogram: Array<HitsOverTime>;
  /** One hit a document, best first. */
  hits: Array<Hit>;
  /** Whether the query or a name that was searched is marked as offensive. */
  offensive: boolean;
  /** The times that it is probably about, if it states none. */
  periods: Array<ImplicitTime>;
  /** Names that may mean the same, and were not searched. */
  suggestions: Array<OtherName>;
  /** The times that the query states. They rank the hits, and leave none out. */
  times: Array<QueryTime>;
  /** How many documents match. Those with only some of the words count if fewer than ten hold all. */
  total: number;
  /** Whether the archive has versions of pages, so that `as_of` chooses among them. */
  versioned: boolean;
};

/** Finds the documents that best match a query. */
export type SearchRequest = {
  /** The weight of time in the mixture, from 0 to 1. The default is 0.5 for a time that the query states, and 0.1 for one that it implies. */
  alpha?: number | null;
  /** Search the archive as it stood at the end of this time: of each page the version valid then. */
  as_of?: Time | null;
  /** Which times of a passage are compared with a stated time. */
  dimension?: Dimension;
  /** Only documents with these values. Of several values of one field, any will do. */
  filters?: Array<Filter>;
  /** Only documents from this time on. */
  from?: Time | null;
  /** Count `top` and `skip` in each of the answer's `groups`, and give the hits group by group. */
  grouped?: boolean;
  /** Search the words as typed, and no other names. */
  literal?: boolean;
  /** Words, quoted phrases or a whole question. */
  query: string;
  /** How the query's time joins its words in the ranking. */
  ranking?: Ranking;
  /** How many of the best hits to pass over. */
  skip?: number;
  /** Take no time from the query: a date in it is only words, and no burst ranks the hits. */
  timeless?: boolean;
  /** Only documents up to this time. */
  to?: Time | null;
  /** How many hits to return. The default is 10. */
  top?: number | null;
  /** Other names that are not to be searched. */
  without?: Array<string>;
};

/** How the published method chooses terms. */
export type Selection = "all" | "tf_idf" | "entropy" | "information_gain";

/** One sense of a word. */
export type Sense = {
  /** The test that shows its birth: its uses among the word's clear ones, in its life and before. */
  birth?: Contrast | null;
  /** The terms that it is used among. */
  companions: Array<string>;
  /** How many of them are core terms. */
  core: number;
  /** What happened to it, in order. */
  events: Array<SenseEvent>;
  /** Its birth, or else the word's first use. */
  from: Time;
  /** Whether it grew from a curvature cluster, and not from contexts alone. */
  from_lists: boolean;
  /** Its share of the word's uses in each period. By the published method, of the word's clusters. */
  shares: Array<number>;
  /** Nouns of the same kind: core terms first, then the other members. */
  terms: Array<string>;
  /** Its death, or else the word's last use. */
  to: Time;
};

/** The passages of a sense. */
export type SenseAnswer = {
  /** Its most typical uses, in the order of their dates. */
  passages: Array<Quotation>;
};

/** A turn in the life of a sense. */
export type SenseEvent = {
  /** When. */
  at: Time;
  /** What happened. */
  kind: SenseEventKind;
  /** The place in `senses` of the one that it split from or merged into. */
  other?: number | null;
};

/** What can happen to a sense. */
export type SenseEventKind = "birth" | "split" | "growth" | "merge" | "death";

/** Two nodes that stand in lists together. */
export type SenseLink = {
  /** The place of one in `nodes`. */
  one: number;
  /** The place of the other. */
  other: number;
  /** The places in `periods` in which they do. */
  periods: Array<number>;
};

/** A term in the cluster graph. */
export type SenseNode = {
  /** Whether it is a companion, and no member. */
  companion: boolean;
  /** The places in `periods` in which it belongs to the sense. */
  periods: Array<number>;
  /** The place of its sense in `senses`. */
  sense: number;
  /** The term. */
  term: string;
};

/** Opens one sense of a word, as the default method finds it. */
export type SenseRequest = {
  /** The place of the sense in the word's `senses`, from 0. */
  sense: number;
  /** The word. */
  term: string;
};

/** The senses of a word. */
export type SensesAnswer = {
  /** The members of one sense that stand in lists together. */
  links: Array<SenseLink>;
  /** The terms of the cluster graph: the members of each sense in turn, then their companions. */
  nodes: Array<SenseNode>;
  /** The periods that the lists below count by. */
  periods: Array<Time>;
  /** Its senses, oldest first. There are none if it is too rare, no noun or never dated. */
  senses: Array<Sense>;
  /** The word, in the singular, as the archive writes it. */
  term: string;
  /** The word's uses in each period. Where there are few, the shares are thin evidence. */
  uses: Array<number>;
};

/** How senses are found. */
export type SensesMethod = "default" | "published";

/** Finds the senses of a noun, and how they came and went. */
export type SensesRequest = {
  /** The published method's clustering coefficient, from 0 to 1. The default is 0.5. */
  coefficient?: number | null;
  /** How they are found. With a `coefficient` and no method, it is the published one. */
  method?: SensesMethod | null;
  /** A noun, name or noun phrase. */
  term: string;
};

/** A term of the other time. */
export type State = {
  /** For each state of the column before, how many times likelier it is after that one than alone. */
  coherence: Array<number>;
  /** Its uses in a million words of that time. */
  popularity: number;
  /** How well it stands for the term as typed, from 0 to 1. */
  similarity: number;
  /** The term. */
  term: string;
};

/** The times of a text. Offsets count code points. */
export type TagAnswer = {
  /** The text's runs of sentences, in the order of the times that they tell of, if that was asked for. */
  chronology: Array<Moment>;
  /** The time that the text is about, if it names any. */
  content_time?: Time | null;
  /** The expressions, in the order of the text. */
  timexes: Array<TaggedTime>;
};

/** Asks for the time expressions of an English text. It needs no archive. */
export type TagRequest = {
  /** Give the chronology too. */
  chronology?: boolean;
  /** The text. */
  text: string;
  /** When it was written, which "yesterday" and "last year" count from. */
  written?: Time | null;
};

/** One time expression. */
export type TaggedTime = {
  /** The days that it names, if it can be placed in the calendar. */
  date?: Time | null;
  /** Where it ends. */
  end: number;
  /** Where it starts. */
  start: number;
  /** Its words. */
  text: string;
  /** Its TIMEX3 type. */
  type: Kind;
  /** Its TIMEX3 value. */
  value: string;
};

/** What can point to the time of a query. */
export type TimeSource = "query_log" | "burst" | "language_model";

/** Terms that stood out together for a time. */
export type Topic = {
  /** The chi-square of that contrast. */
  chi_square: number;
  /** The texts with the leading term, within that time and outside it. */
  contrast: Contrast;
  /** When its leading term began to stand out. */
  from: Time;
  /** Its place among all topics, from 1. */
  rank: number;
  /** Its names and phrases, weightiest first. */
  terms: Array<string>;
  /** When that ended. */
  to: Time;
  /** How far its terms stand out. */
  weight: number;
};

/** A topic with its passages. */
export type TopicAnswer = {
  /** The passages that show it best, in the order of their dates. */
  passages: Array<Quotation>;
  /** The topic. */
  topic: Topic;
};

/** Opens one topic. */
export type TopicRequest = {
  /** The granularity at which it did. */
  granularity?: Unit | null;
  /** The method that gave it that rank. */
  method?: TopicsMethod;
  /** The topic's `rank`. */
  rank: number;
};

/** Topics, weightiest first. */
export type TopicsAnswer = {
  /** Those that this method has for this archive, finest first. */
  granularities: Array<Unit>;
  /** The steps in which they are dated. */
  granularity: Unit;
  /** The topics. None has an offensive term. */
  topics: Array<Topic>;
};

/** How topics are found. */
export type TopicsMethod = "default" | "published";

/** Lists what the archive was about, and when. */
export type TopicsRequest = {
  /** Only topics whose leading term has at least this chi-square. */
  chi_square?: number | null;
  /** Only topics that last until this time or later. */
  from?: Time | null;
  /** The published method's steps. It takes the first of its `granularities` that is as long, or else the last. */
  granularity?: Unit | null;
  /** How they are found. */
  method?: TopicsMethod;
  /** Only topics that have begun by this time. */
  to?: Time | null;
  /** How many topics to return. The default is 100, and an archive keeps at most 1,000, or 250 by the published method. */
  top?: number | null;
};

/** What makes documents one transaction, for association rules. */
export type Transactions = "query" | "cluster" | "time" | "concept";

/** One term over time. */
export type Trend = {
  /** Its uses in each period. */
  counts: Array<number>;
  /** Whether it is marked as offensive. */
  offensive: boolean;
  /** Its uses in a million words of each period, smoothed. */
  per_million: Array<number>;
  /** The term, as the archive writes it if it does. */
  term: string;
};

/** Terms over time. */
export type TrendAnswer = {
  /** The periods. */
  periods: Array<Time>;
  /** One trend for each term that was asked for. */
  trends: Array<Trend>;
  /** The words written in each. Where there are few, the rates are thin evidence. */
  words: Array<number>;
};

/** Counts terms over time. */
export type TrendRequest = {
  /** The length of a period. The default and the shortest is the archive's own. */
  granularity?: Unit | null;
  /** Each rate is taken over so many periods on either side as well. The default is 0. */
  smoothing?: number;
  /** Words or phrases. A proper name is counted as spelt, and anything else in all its inflections. */
  terms: Array<string>;
};

/** The length of a period. */
export type Unit = "day" | "week" | {
  months: number;
};

/** What search does with a pair. */
export type Verdict = "add" | "suggest" | "forbid";

/** What two terms have in common. */
export type WhyAnswer = {
  /** Passages that show it: one that uses both, if there is one, and one for each. */
  passages: Array<Quotation>;
  /** The terms that both are used among. */
  shared: Array<string>;
};

/** Shows why one term is offered for another, as a name or as a counterpart. */
export type WhyRequest = {
  /** The term that was offered. */
  other: string;
  /** The term that was asked about. */
  term: string;
};

/** One wording of a query. */
export type Wording = {
  /** The state that it takes in each column. */
  path: Array<number>;
  /** Its share of the probability of all wordings. */
  probability: number;
  /** The query in the words of that time. */
  text: string;
};
