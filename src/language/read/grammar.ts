// The keys of a rules file, each with what the editor says of it.

export const SECTIONS = {
  apiVersion: "Always 1.",
  description: "What game this is.",
  asymmetric: "Side A is special: it acts first, and default matchups are played both ways round.",
  creation: "The character creation of a built-in game, and the fields that it hands these rules.",
  stats: "The fields of an archetype.",
  derived: "Stats that are worked out from others.",
  moves: "The fields of a move. With this, a scenario has a table of moves, and each archetype a list of them.",
  tables: "More tables for a scenario to fill, such as items, each with the fields of an entry.",
  rules: "Settings that a scenario may change under rules:, read as rules.name.",
  charts: "Values to look up by a word or a number, such as a level curve.",
  formulas: "Expressions with a name, to use in several places.",
  procedures: "Lists of steps with a name, and perhaps parameters, to run with do:.",
  resources: "Whole numbers that each fighter has, and that change in a fight.",
  state: "What else each fighter keeps in a fight. Each is a whole number, true or false, fighter, or list.",
  bookkeeping: "The resources and parts of state that are kept out of replays and the report's tables.",
  piles: "The piles of cards that each fighter has, or each side.",
  bench: "How many of a team fight at once. The others wait on its bench.",
  map: "Fighters stand on a map, which the scenario draws: its grid, and its kinds of terrain.",
  statuses: "What can be given to a fighter for a time.",
  aims: "Whom a move can be aimed at, besides enemy, enemies, ally, team, self and fallen.",
  turns: "Who acts when.",
  turn: "The steps of a turn; by default, act.",
  basicMoves: "Moves that every fighter has.",
  legal: "A condition, or a list of them, that a move must meet.",
  defaultMove: "What is played when no tactics entry applies: best, greedy, first, or a formula for a move's worth.",
  beforeAction: "Steps done once a move, before any target.",
  action: "The steps of a move, done to each fighter that it is aimed at.",
  afterAction: "Steps done once a move, after the last target.",
  reactions: "What a defender can choose at a react step.",
  triggers: "Steps that every fighter does when something happens.",
  rest: "The steps of a rest between a gauntlet's encounters, for each fighter, in or out.",
  variables: "What a scenario's conditions can read, in place of every stat, resource and status.",
  events: "The order in which the report lists what the steps count.",
  replay: "With own, a replay has your say lines, and leaves out most of fairfight's.",
};

export const CREATION = {
  game: "The built-in game whose scenarios these rules play.",
  stats: "What it works out for each archetype.",
  moves: "What it works out for each of an archetype's moves.",
  tables: "The fields of the entries that those name.",
  rules: "The scenario's settings.",
};

export const VARIABLES = {
  fighter: "Of either fighter, as in prone and target.prone.",
  tactics: "For tactics alone. They may read the target.",
  defense: "For a defense list alone. The attacker is target.",
};

export const FIELD = {
  type: "whole, number, percent, time, flag, dice, status, archetype, move, deck, pattern, a table's name, or a list of words.",
  default: "The value where none is given. Without it, a number must be given.",
  least: "The least that a scenario may give.",
  most: "The most that a scenario may give; for an archetype, how many one fighter can have summoned at once.",
  list: "It holds a list of words, statuses, moves or entries.",
  keepsSideIn: "For an archetype: its side fights on when only such summons are in.",
  description: "Shown in the editor.",
};

export const RESOURCE = {
  start: "At the start of a fight; by default its most, or else 0.",
  least: "It never falls below this; 0 by default.",
  most: "It never rises above this.",
  eachTurn: "Gained at the start of each of the fighter's turns.",
  perSecond: "On a clock: gained steadily, or for less than 0 lost. It may be a fraction.",
  cost: "What a move costs, such as move.mana. A move that cannot be paid for is not legal.",
};

export const PILE = {
  start: "A deck, with whose cards it starts each encounter, shuffled.",
  most: "It takes no card while it holds this many.",
  refill: "The pile that is shuffled into it when a card is to be drawn and it has none.",
  hidden: "With true, no player sees its cards. With enemies, only its own side does.",
  shared: "All on a side have this one pile.",
};

export const BENCH = {
  fighting: "How many of a team are in the fight at once.",
};

export const MAP = {
  grid: "squares, diagonals (squares with slanted steps), hexes, or line.",
  terrain: "For each mark of a map, what a square with it is like.",
  holds: "How many fighters a square holds: a number, or any; 1 by default.",
  through: "Whom a walk may pass through: allies (the default), nobody or everyone.",
  reach: "The distance that is within a fighter's reach, for onEnemyEntering and onEnemyLeaving; 1 by default.",
};

export const TERRAIN = {
  blocks:
    "With true, it is a wall. With walking or sight, it blocks just that. With a test, it blocks the walking of those who pass it.",
  cost: "What a step into it costs the one who walks; 1 by default.",
  holds: "How many fighters it holds: a number, or any.",
  avoid: "A walk goes round it if that costs no more.",
  start: "It is a starting square of side a or b.",
};

export const TRIGGERS = {
  fightStart: "At the start of a fight, and of each encounter of a gauntlet.",
  fightEnd: "At the end of a fight or an encounter, if the fighter is in. Its steps only keep count, and can read won.",
  roundStart: "At the start of each round.",
  turnStart: "At the start of the fighter's turn, even one that it loses.",
  turnEnd: "At the end of the fighter's turn, if it is still in.",
  downTurn: "The turn of a fighter who is out, but not for good.",
  beforeHit: "The fighter is about to deal damage with a move. It may set damage.",
  beforeBeingHit: "The fighter is about to take damage from a move. It may set damage.",
  onHit: "The fighter has dealt damage with a move.",
  onBeingHit: "The fighter has taken damage from a move, and is still in.",
  onMiss: "The fighter's move has missed.",
  onBeingMissed: "A move has missed the fighter.",
  onKill: "The fighter's hit has put its target out.",
  onGoingOut: "The fighter has just gone out. killer is whose doing that was, or none.",
  onEntering: "The fighter has come into the fight from the bench.",
  onEnteringSquare: "The fighter has walked or been moved into a square.",
  onLeavingSquare: "The fighter is about to walk or be moved out of its square.",
  onEnemyEntering: "An enemy, the target, has walked into the fighter's reach.",
  onEnemyLeaving: "An enemy, the target, is about to walk out of the fighter's reach.",
};

export const MAP_TRIGGERS = ["onEnteringSquare", "onLeavingSquare", "onEnemyEntering", "onEnemyLeaving"] as const;

export const STATUS_TRIGGERS = {
  ...TRIGGERS,
  onGiven: "The status has been given, or given again.",
  tick: "On a clock: the time that its every gives has passed.",
  onEnd: "The status has run out, or been removed.",
};

export type Trigger = keyof typeof STATUS_TRIGGERS;

export const STATUS = {
  turns: "How many of its bearer's turns it lasts; by default, until it is removed.",
  lasts: "On a clock: how long it lasts, as in 3s.",
  every: "On a clock: the time between its ticks.",
  countdown: "When its turns are counted off: turnEnd (the default), turnStart or roundStart.",
  ifHeld: "What giving it again does: refresh (the default), replace, extend or stronger.",
  stacks: "The most stacks that it can have; 1 by default.",
  amount: "A whole number that it keeps, worked out by its giver.",
  absorbs: "An amount of damage that it takes in place of its bearer. It ends when that is used up.",
  change: "For some stats, their value while it lasts.",
  losesTurn: "Its bearer chooses no move.",
  immune: "A condition on the one who would get it, under which it is not given.",
  keptWhenOut: "It does not end when its bearer goes out.",
  replay: "With own, a replay does not tell when it is given, costs a turn or ends; your say lines do.",
  description: "A note.",
  ...STATUS_TRIGGERS,
};

export const AIM = {
  among: "enemies, allies (the others on its side), team (with itself), self, fallen, everyone, or on a map squares.",
  each: "It reaches every one of them.",
  where: "A condition on each, called it. It can read the move.",
  within: "On a map: the greatest distance at which it may be aimed.",
  area: "On a map: the action is done to everyone, called it, for whom this holds. spot is the square aimed at.",
  priority: "Only those for whom this is highest may be chosen.",
  lowest: "A script picks the one for whom this is lowest.",
  highest: "A script picks the one for whom this is highest.",
};

export const TURNS = {
  before: "Steps that name values for the initiative, and keep count.",
  initiative: "The highest acts first.",
  tieBreak: "Among equal initiatives, the highest acts first.",
  eachRound: "The order is settled again every round: true, or a condition on the settings.",
  chooseFirst: "Everyone chooses a move at the start of each round, before the order is settled.",
  gauge: "What a fighter's gauge gains in a tick. A full gauge is spent on a turn.",
  full: "What a turn costs of the gauge; 1000 by default.",
  ticks: "The ticks in a round; 10 by default.",
  clock: "Fighters act in real time, and a round is a second.",
};

export const CLOCK = {
  first: "When a fighter is first ready; at once by default.",
  cast: "The time from when a move is begun until it lands; none by default.",
  recovery: "The time from when a move has landed until the fighter is ready again.",
  cooldown: "In place of move.cooldown, for a move that has one.",
  stride: "On a map: the time that a walk takes for each point of its cost. A walk then ends the turn.",
  retarget: "A move that is cast picks its target as it lands.",
  together: "Nobody falls until all that is due at one instant is done.",
};

export const BASIC_MOVE = {
  when: "A condition under which it is legal.",
  do: "Its steps, in place of the action's.",
};

export const REACTION = {
  when: "A condition under which it is legal.",
  worth: "Where no defense entry applies, the reaction of highest worth is chosen. Not reacting is worth 0.",
  do: "Its steps. The defender is self and the attacker is target, and it may set the attacker's named values.",
};

interface Verb {
  readonly meaning: string;
  /** The other keys that its step may have, besides `if` and `else`. */
  readonly takes: readonly string[];
}

const AT = ["to", "where"];
const TO_PILE = [...AT, "from", "into", "at"];
const PICKED = ["which", "lowest", "highest", "by"];
const verb = (meaning: string, ...takes: string[]): Verb => ({ meaning, takes });

export const VERBS = {
  let: verb("Names some values, for the steps that follow."),
  set: verb("Changes named values, resources or state.", ...AT),
  gain: verb("Adds to resources or state, or to gauge, cooldowns or uses.", ...AT),
  lose: verb("Takes from resources or state, or from gauge, cooldowns or uses.", ...AT),
  restore: verb("Puts resources, state, cooldowns or uses back as they started.", ...AT),
  damage: verb("Deals damage, which shields stop. In a move it is a hit.", ...AT, "as", "by"),
  miss: verb("Records an attack that missed.", ...AT),
  harm: verb("Takes life, with no shield and no trigger of a hit.", ...AT, "as", "by"),
  heal: verb("Gives life back.", ...AT),
  revive: verb("Brings back a fighter who is out, with this much life.", ...AT),
  give: verb("Gives a status.", ...AT, "turns", "lasts", "stacks", "amount", "ifHeld"),
  remove: verb("Ends a status, a list of them, or all.", ...AT, "stacks"),
  summon: verb("Brings in the archetype that a field names.", "at"),
  leave: verb("Takes a fighter out for good.", ...AT),
  win: verb("Puts every enemy out."),
  react: verb("Lets the defender choose a reaction: any, or one of a list.", ...AT, "shows"),
  act: verb("Chooses a move and makes it: any, or one that meets a condition.", "from", "into", "mayPass"),
  use: verb("Makes a basic move, a move that a field names, or the next of a pattern, at no cost.", ...AT),
  draw: verb("Takes so many cards from the top of a pile.", ...TO_PILE),
  put: verb(
    "Moves all the cards of a pile, or so many that are chosen, or makes a new one of a move.",
    ...TO_PILE,
    ...PICKED,
  ),
  offer: verb("Draws so many different cards from a pile, of which one is chosen.", ...TO_PILE, ...PICKED, "mayPass"),
  shuffle: verb("Shuffles a pile.", ...AT),
  switch: verb("Sends the fighter to the bench, and brings in its target.", ...AT),
  walk: verb("Lets the fighter walk, for at most this cost.", "lowest", "highest"),
  push: verb("Moves its target so many squares straight away, or for less than 0 nearer.", ...AT, "from"),
  teleport: verb("Puts the fighter on this square, or on the nearest that has room.", ...AT),
  halt: verb("Ends the walk or the push that the fighter is in.", ...AT),
  interrupt: verb("Makes its target lose the move that it is casting.", ...AT),
  delay: verb("Puts off when its target is ready, or its cast lands, by this time. Less than 0 brings it on.", ...AT),
  endTurn: verb("Ends the fighter's turn, once the move under way is done.", ...AT),
  stop: verb("Skips the rest of this action, turn or trigger."),
  count: verb("Counts an event for the report, or adds to amounts."),
  say: verb("A line for the replay, with values in braces."),
  wait: verb("In fightStart or roundStart: lets every fighter get this far before any goes on."),
  // biome-ignore lint/suspicious/noThenProperty: it is a key of the file, and this table is never awaited.
  then: verb("Steps to do if the condition holds."),
  do: verb("Steps or a procedure, perhaps again and again, or to others.", ...AT, "by", "repeat", "while", "after"),
  together: verb("Steps that are all done before anyone falls."),
};

export type VerbName = keyof typeof VERBS;

/** These need nothing after them, and so may be written as one word. */
export const LONE_VERBS: readonly VerbName[] = [
  "act",
  "miss",
  "react",
  "leave",
  "win",
  "endTurn",
  "stop",
  "wait",
  "switch",
  "halt",
  "interrupt",
];

export const STEP_KEYS = {
  if: "The step is done only if this holds.",
  else: "Steps to do if the condition does not hold.",
  to: "A fighter (self, target, source), a group (enemies, allies, team, fallen, everyone) or an aim.",
  where: "A condition on each fighter of the group, called it.",
  as: "The name under which the damage is reported.",
  by: "The fighter to whom the damage is credited, or none. For do, the one who does the steps. For cards, the one who picks.",
  turns: "In place of the status's own turns.",
  lasts: "In place of the status's own lasts.",
  stacks: "How many stacks.",
  amount: "In place of the status's own amount.",
  ifHeld: "In place of the status's own ifHeld.",
  from: "The pile that the cards come from. For a push, the fighter or the square that it is away from.",
  into: "The pile that the cards go to, or none for out of play.",
  at: "Where in that pile they go: top (the default), bottom or random. For a summon, the square.",
  which: "A condition on each card, called it.",
  lowest: "A script picks the card or the square for which this is lowest.",
  highest: "A script picks the card or the square for which this is highest.",
  mayPass: "The fighter may choose no card.",
  shows: "Named values that the defender may see.",
  after: "On a clock: the steps are done so much later.",
  repeat: "How many times.",
  while: "For as long as this holds.",
};
