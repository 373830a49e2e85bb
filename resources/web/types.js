/**
 * The types of a page's data, which `sim/exports/web/` writes, and of what is made from it.
 * A `Pooled` is the number of a value in `PageData.pool`.
 *
 * @typedef {number} Pooled
 * @typedef {Record<string, number>} Row One record of a structured array.
 * @typedef {Record<string, any>} Arrays A named tuple of arrays, such as a world's state.
 * @typedef {[number, number]} Point
 * @typedef {number | string} Baked A number, or the name of one that JSON lacks.
 */

/**
 * @typedef {object} PageData
 * @property {Show[]} shows
 * @property {string} deflated The pool's JSON, which is all ASCII, deflated and in base 64.
 * @property {any[]} pool
 * @property {Record<string, string>} icons SVG paths, by the name of a button.
 * @property {Record<number, string>} kinds The name of each kind of thing, by its bit.
 * @property {string[]} qualities
 * @property {string[]} status The first columns of a trace.
 * @property {Record<string, string>} endings
 * @property {number} rate Ticks a second.
 * @property {number} white The level of a white cell of the floor.
 */

/**
 * @typedef {object} Show All that one player needs.
 * @property {string} title
 * @property {string} author
 * @property {string} text
 * @property {string} [home] The address of the site's index.
 * @property {BakedBoard} board
 * @property {number} seed
 * @property {BakedGame[]} games One for any seed, or a puzzle's, for the seeds from `seed` up.
 * @property {SceneFile | null} [scene] The usual scene, if the vehicle has none of its own.
 * @property {[string, number]} [measure] Its title, and the decimals to show.
 * @property {{x: number, y: number, radius: number | null, colour: string | null}[]} circles
 * @property {Puzzle} [puzzle]
 */

/**
 * @typedef {object} BakedGame
 * @property {string} world
 * @property {Pooled} state
 * @property {Pooled} slots Each vehicle's program, or null for the page's own.
 * @property {Pooled} facts
 * @property {number} limit
 * @property {number} downtime
 * @property {boolean} measured
 * @property {{seed: number, until: number, listed: Birth[]}} [births]
 *
 * @typedef {[number, number, number, number, Pooled | null]} Birth Pose, generation and program.
 */

/**
 * @typedef {object} Puzzle
 * @property {string} key What its work is stored under.
 * @property {Goal[]} goals
 * @property {number | null} par
 * @property {string[] | null} allowed
 * @property {string[]} hints In base 64, so that a glance at the source does not show them.
 *
 * @typedef {object} Goal
 * @property {string} task
 * @property {string[] | null} fields Those of the vehicle that add up to it, if it has no meter.
 * @property {number} bound
 * @property {number} sign 1 for at least, and −1 for at most.
 * @property {string} outcome
 * @property {string} miss
 * @property {boolean} lasting
 * @property {number | null} until
 * @property {boolean} failsIfLost
 * @property {Pooled | null} rival
 */

/**
 * @typedef {object} BakedBoard
 * @property {Design} file
 * @property {number} newest The latest version of a vehicle's file.
 * @property {BakedCard[]} cards The vehicle's nodes, and then any spares.
 * @property {string[]} motors In the order in which their levels are summed.
 * @property {number} signals
 * @property {Record<string, number>} channels Each output's place among the signals.
 * @property {Record<string, number[]>} routes
 * @property {Point[]} hull
 * @property {[number, number, number, number][]} wheels
 *
 * @typedef {object} BakedCard
 * @property {string} id
 * @property {string} title
 * @property {string} role Of its colour.
 * @property {Pooled} dials
 * @property {Pooled} kind
 * @property {number[]} record Its part, key, inputs, outputs and end.
 * @property {[number, string, string, number, number, number, number][]} jacks
 */

/**
 * @typedef {object} Part
 * @property {string} type
 * @property {string} name
 * @property {string} help
 * @property {string} group
 * @property {string} mirror Its type on the other side.
 * @property {Point | null} socket
 * @property {number | null} firesAt
 * @property {string} learns The name of the signal that it learns, if any.
 * @property {[string, string][]} layers For a retina, the name and title of each row of signals.
 * @property {number | null} channel For a motor.
 *
 * @typedef {object} Card A node that is on the board, or may be put there.
 * @property {string} id
 * @property {string} title
 * @property {string} role
 * @property {string} caption
 * @property {string} icon
 * @property {Point} size
 * @property {boolean} bead
 * @property {boolean} idle It is muted or bypassed.
 * @property {boolean} commits
 * @property {Part} part
 * @property {number[]} record
 * @property {number[]} row The numbers that its dials set.
 * @property {{rays: number[], ranged: boolean, stops: boolean} | null} area
 * @property {Dial[]} dials
 * @property {Jack[]} jacks
 *
 * @typedef {object} Jack A port on a card.
 * @property {string} card
 * @property {boolean} isOutput
 * @property {string} name
 * @property {string} end What a wire names. A circuit's port has the end that it stands for.
 * @property {number} signal
 * @property {number} rank
 * @property {Point} offset
 */

/**
 * @typedef {object} Dial A parameter that can be changed.
 * @property {string} name
 * @property {string} title
 * @property {string} help
 * @property {boolean} advanced
 * @property {any} value The one that it was baked with.
 * @property {number[]} direct The cells that take the value itself.
 * @property {number[]} cells Those that take it from `table`.
 * @property {any[][]} [table] A row for each stop: its value, and then its cells'.
 * @property {string[]} [options] The title of each stop, unless it is a number.
 * @property {[string, string[]]} [when] It matters only while that choice is one of these.
 * @property {string} unit
 * @property {boolean} whole
 * @property {Point} usual
 * @property {number} low
 * @property {number} high
 */

/**
 * @typedef {object} Design A vehicle, as its file has it. An edit makes a new one.
 * @property {number} version
 * @property {string} name
 * @property {string} author
 * @property {NodeData[]} nodes
 * @property {WireData[]} wires
 * @property {NoteData[]} [notes]
 * @property {SceneFile} [scene]
 *
 * @typedef {{id: string, type: string, position: Point, params?: Record<string, any>,
 *   inside?: string}} NodeData
 * @typedef {{id: string, from: string, to: string, weight: number, muted?: boolean}} WireData
 * @typedef {{id: string, text: string, position: Point, inside?: string,
 *   around?: string[]}} NoteData
 * @typedef {{seed?: number, objects?: {x?: number, y?: number}[]}} SceneFile
 */

/**
 * @typedef {object} Program A vehicle made ready to run.
 * @property {Arrays} code
 * @property {number[]} sizes Of its signals, its memory and its rays.
 * @property {number} reach
 * @property {Map<string, Row>} [rows] For the page's own vehicle, each node's record.
 * @property {Map<string, number[]>} [numbers] And what its dials have made of its row.
 *
 * @typedef {{tick: number, kind: string, x: number, y: number, subject: string}} GameEvent
 */

export {};
