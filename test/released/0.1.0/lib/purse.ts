export interface Purse {
  drafts: number;
  gauge: number;
}
