import { describe, expect, test } from 'vitest';
import { liveProblems, liveScene, reloaded, scene, sceneOn, workbookOf, worldOf } from '../testing/scene.ts';
import { buildWorld } from '../world/build-world.ts';

const RAT = { ID: 'rat', HP: 9, Attack: 2, Speed: 0, Mana: 4 };
const onWait = (Value) => [{ On: 'turn', Do: 'say', Value }];
const valueOf = (formula, map = '@.r/.#k', tables = {}) =>
  liveScene(map, { Creatures: [RAT], Items: [{ ID: 'key' }], Events: onWait(formula), ...tables })
    .play('wait')
    .at(-1);

describe('helper cells', () => {
  const tables = {
    Variables: [{ ID: 'steps' }],
    sheets: { _Help: [['=steps*10'], ['=A1+Turn'], ['=RANDBETWEEN(1,1000000)']] },
  };

  test('are live, and each action sees what those before it did', () => {
    const Events = [
      ...onWait('=_Help!A2'),
      { Do: 'set', Target: 'steps', Value: '=steps+1' },
      { Do: 'say', Value: '=_Help!A2' },
    ];
    const game = liveScene('@.', { ...tables, Events });
    expect([...game.play('wait'), ...game.play('wait')].filter(Number)).toEqual(['1', '11', '12', '22']);
    game.play('undo');
    expect(game.play('wait').slice(1)).toEqual(['12', '22']);
  });

  test('draw anew each turn and not within one, while a ƒ cell draws at each use', () => {
    const Events = [
      ...onWait('=_Help!A3'),
      { Do: 'say', Value: '=_Help!A3' },
      { For: 2, Do: 'say', Value: '=RAND()' },
    ];
    const game = liveScene('@.', { ...tables, Events });
    const [first, second] = [game.play('wait'), game.play('wait')];
    expect([first[1] === first[2], first[1] === second[1], first[3] === first[4]]).toEqual([
      true,
      false,
      false,
    ]);
    expect(liveScene('@.', { ...tables, Events }).play('wait')).toEqual(first);
  });

  test('stay frozen in format 1', () => {
    const sheets = { _Help: [[{ value: 7, formula: 'Turn' }]] };
    expect(
      scene('@.', { sheets, Events: onWait('=_Help!A1') })
        .play('wait')
        .at(-1),
    ).toBe('7');
    expect(
      liveScene('@.', { sheets, Events: onWait('=_Help!A1') })
        .play('wait')
        .at(-1),
    ).toBe('1');
  });

  test('give what they show, to a formula that ends in a reference', () => {
    const sheets = { _Help: [[{ value: 0.6, text: '60%' }]] };
    expect(valueOf('=INDEX(_Help!A:A, 1)', undefined, { sheets })).toBe('60%');
  });
});

test('a reference to a map cell gives the terrain that is there now', () => {
  const game = liveScene('@+', { Events: onWait('=Map!B1 & COUNTIF(Map!A1:B1, "floor")') });
  expect([game.play('wait').at(-1), game.play('e').at(-1)]).toEqual(['door1', 'doorway1']);
});

describe('any other formula is worked out once, from the seed', () => {
  const world = worldOf('@r', {
    Game: { Format: 2 },
    Creatures: [{ ...RAT, HP: '=RANDBETWEEN(4,900)' }],
    Events: onWait('=VLOOKUP("rat", Creatures!B:C, 2, FALSE)'),
  });

  test('in a table, where later formulas and saves find the same value', () => {
    const games = ['a', 'b', 'c', 'a'].map((seed) => sceneOn(world, seed));
    const hps = games.map((game) => game.json.creatures[0].hp);
    expect([new Set(hps).size, hps[0]]).toEqual([3, hps[3]]);
    expect([games[1].play('wait wait').at(-1), reloaded(games[1]).play('wait').at(-1)]).toEqual([
      `${hps[1]}`,
      `${hps[1]}`,
    ]);
  });

  test('in a map', () => {
    const source = workbookOf('@' + '.'.repeat(30), { Game: { Format: 2 } });
    source.sheets.at(-1).rows[0].fill('=IF(RAND()<0.5, "floor", "trap")', 1);
    const screens = ['a', 'b'].map((seed) => sceneOn(buildWorld(source).world, seed).trueScreen);
    expect(screens[0]).toMatch(/\^/);
    expect(screens[0]).not.toBe(screens[1]);
  });

  test('and one that uses the game’s names is told that it cannot', () => {
    const { problems } = buildWorld(
      workbookOf('@r', { Game: { Format: 2 }, Creatures: [{ ID: 'rat', HP: '=Level*2' }] }),
    );
    expect(problems).toMatchObject([
      { sheet: 'Creatures', cell: 'C2', message: expect.stringContaining('only in ƒ columns') },
    ]);
  });
});

test.each([
  ['=Here & Here.X & Here.Y', 'Map (1, 1)11'],
  ['=Self.ID & Player.Name & Self.HP & Player.MaxHP & Self.Attack', 'playerPlayer20203'],
  ['=At(3, 1)', 'Map (3, 1)'],
  ['=Around(At(3, 1), 1)', 'Map (2, 1):(3, 2)'],
  ['=TerrainAt(At(2, 2)) & TerrainAt(Map!A2) & TerrainAt("Map!B2")', 'wallfloorwall'],
  ['=CreatureAt(Here) & CreatureAt(At(3, 1)) & ItemAt(At(3, 2))', 'playerratkey'],
  ['="[" & CreatureAt(At(2, 1)) & ItemAt(Here) & TerrainAt(At(-4, 0)) & "]"', '[]'],
  ['=Distance(Here, Map!C2) & Distance(Self, Player.Place)', '20'],
  ['=Sees(Here, At(3, 1)) & Sees(At(1, 2), At(3, 2))', 'TRUEFALSE'],
  ['=Living("rat")', '1'],
  ['=SUM(--(TerrainAt(At(SEQUENCE(3), 2))="floor"))', '2'],
  ['=TerrainAt(Self.Name)', 'Events!H2 gives the error #VALUE!.'],
])('%s is %s', (formula, value) => expect(valueOf(formula)).toBe(value));

test('Distance counts no diagonals where there are none', () => {
  expect(valueOf('=Distance(Here, At(3, 2))', undefined, { Game: { Directions: 4 } })).toBe('3');
});

test('the maker’s own IDs win over the new names', () => {
  expect(
    valueOf('=here & dx', undefined, {
      Variables: [
        { ID: 'here', Start: 5 },
        { ID: 'dx', Start: 6 },
      ],
    }),
  ).toBe('56');
});

test('so do the maker’s defined names', () => {
  const source = workbookOf('@.', {
    Game: { Format: 2 },
    Events: onWait('=DY & Each'),
    sheets: { _Help: [[7], [8]] },
  });
  const names = [
    { name: 'DY', formula: '_Help!$A$1' },
    { name: 'Each', formula: '_Help!$A$2' },
  ];
  expect(
    sceneOn(buildWorld({ ...source, names }).world)
      .play('wait')
      .at(-1),
  ).toBe('78');
});

test('Attacker and Defender have every column, and the player’s is the variable of that name', () => {
  const game = liveScene('@r', {
    Game: { Damage: '=Attacker.Mana + Defender.Mana' },
    Creatures: [RAT],
    Variables: [{ ID: 'mana', Start: 1 }],
  });
  expect(game.play('e')).toEqual(['You hit the rat for 5.']);
});

test.each([
  [{ On: 'turn', Do: 'say', Value: '=Self.Manna' }, 'unknown-name Events!H2'],
  [{ On: 'turn', Do: 'say', Value: '=Attacker.HP' }, 'unknown-name Events!H2'],
  [{ On: 'turn', If: 'Each>1', For: 3, Do: 'say', Value: 'a' }, 'unknown-name Events!D2'],
  [{ On: 'turn', Do: 'say', Value: '=Living("rta")' }, 'unknown-id Events!H2'],
  [{ On: 'turn', Do: 'say', Value: '=TerrainAt("Mop!A1")' }, 'unknown-id Events!H2'],
])('%j gives %s', (row, problem) =>
  expect(liveProblems('@r', { Creatures: [RAT], Events: [row] })).toEqual([problem]),
);

test('a variable may start as empty text', () => {
  expect(valueOf('="[" & list & "]"', undefined, { Variables: [{ ID: 'list', Start: '=""' }] })).toBe('[]');
});

test('a message, Panel row or Result that ends in a reference reads as its cell does, in the language', () => {
  const game = liveScene('@.', {
    Game: { Language: 'de', Result: '=_Help!B1' },
    Panel: [
      { Label: '=_Help!B1', Value: '=_Help!A1' },
      { Label: 'Offen', Value: '=_Help!B1' },
    ],
    Events: [...onWait('=_Help!A1'), { Do: 'say', Value: '=_Help!A1&""' }, { Do: 'win' }],
    sheets: { _Help: [[2.5, '=1>2']] },
  });
  expect(game.play('wait')).toEqual(expect.arrayContaining(['2,5', '2.5']));
  expect(game.view.panel).toMatchObject([{ label: 'FALSCH', value: 2.5 }, { value: 'FALSCH' }]);
  expect(game.view.result).toBe('FALSCH');
});
