// Package store keeps saved states, EEPROMs and modules in files, and loses none
// of them. A file is replaced atomically, under a lock. One that is damaged, of
// another kind or from a newer release is refused and never overwritten. What
// another process wrote meanwhile is merged, or set aside and reported.
//
// A front panel needs only a Desk. A batch command uses SaveFile, EEPROMFile
// and ReadModule on the files that its user names.
package store
