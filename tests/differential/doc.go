// Package differential tries to refute the native engine. It gives both engines
// the same random keys and programs, compares all their state after every key
// and every step, and shrinks a difference to a short trace.
//
// The test runs when PMK_ROM is set. For a longer run with a new seed:
//
//	go test ./tests/differential -timeout 1h -v -cases 5000 -seed 7
package differential
