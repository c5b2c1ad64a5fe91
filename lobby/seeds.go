package lobby

import "math/rand/v2"

// codeLetters has no vowels, so that no code spells a rude word.
const codeLetters = "BCDFGHJKLMNPQRSTVWXZ"

// seeds is where all of a lobby's chance comes from.
type seeds struct{ source *rand.ChaCha8 }

// forTable is a table's own generator. ChaCha8 is cryptographic, so the hands that
// people see tell them nothing of the next deal.
func (s seeds) forTable() *rand.Rand { return rand.New(rand.NewChaCha8(s.secret())) }

func (s seeds) secret() (secret [32]byte) {
	_, _ = s.source.Read(secret[:]) // documented never to fail
	return secret
}

// forBot is a cheap generator for one decision.
func (s seeds) forBot() *rand.Rand {
	return rand.New(rand.NewPCG(s.source.Uint64(), s.source.Uint64()))
}

func (s seeds) letters(n int) string {
	rng, letters := rand.New(s.source), make([]byte, n)
	for i := range letters {
		letters[i] = codeLetters[rng.IntN(len(codeLetters))]
	}
	return string(letters)
}
