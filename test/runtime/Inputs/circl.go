// Reads pairs of a secret and a peer's key, of 32 bytes each. For each it writes what CIRCL makes
// of them: the public key, the shared point, and a byte that is 1 if the peer's key is accepted.
package main

import (
	"io"
	"os"

	"github.com/cloudflare/circl/dh/curve4q"
)

func main() {
	var pair [2 * curve4q.Size]byte
	for {
		if _, err := io.ReadFull(os.Stdin, pair[:]); err != nil {
			return
		}
		var secret, peer, public, shared curve4q.Key
		copy(secret[:], pair[:])
		copy(peer[:], pair[curve4q.Size:])
		curve4q.KeyGen(&public, &secret)
		accepted := byte(0)
		if curve4q.Shared(&shared, &secret, &peer) {
			accepted = 1
		}
		os.Stdout.Write(append(append(public[:], shared[:]...), accepted))
	}
}
