// Package native is the default engine: a model of what the calculator does,
// digit for digit and machine word for machine word, that needs no ROM.
//
// This package is ИК1302's part: keys, number entry, the display, jumps and
// memory. The arithmetic of ИК1303 is in internal/arith, the К functions of
// ИК1306 in internal/kfunc, and the adder that they share in internal/bcd.
//
// Time is counted by rule. A command works for some words, and then waits for
// the ring to bring round the page that it needs; see ring.go.
//
// In a state that it does not model, the engine stops with a
// [vm.UnsupportedError].
package native
