package access

import (
	"fmt"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strings"
)

// patterns is the list in a from= option. With none, every address matches.
type patterns []pattern

// pattern is a network, or else text with * and ? for an address to fit.
type pattern struct {
	typed    string
	negated  bool
	network  netip.Prefix
	wildcard string
}

var (
	wildcardText = regexp.MustCompile(`^[\w.:*?-]+$`)
	addressText  = regexp.MustCompile(`^(?:[\d.*?]+|[\da-f.:*?]*[:*][\da-f:*?]*)$`)
	// surelyAddress leaves out what could also fit a host name, such as cafe*.
	surelyAddress = regexp.MustCompile(`^(?:[\d.*?]+|[\da-f*?]*:[\da-f:*?]*)$`)
)

func readPatterns(list string) (patterns, error) {
	var all patterns
	for item := range strings.SplitSeq(strings.ToLower(list), ",") {
		text, negated := strings.CutPrefix(strings.TrimSpace(item), "!")
		p := pattern{typed: strings.TrimSpace(item), negated: negated}
		if addr, err := netip.ParseAddr(text); err == nil && addr.Zone() == "" {
			p.network = netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen())
		} else if network, err := netip.ParsePrefix(text); err == nil && network == network.Masked() {
			p.network = network
		} else if wildcardText.MatchString(text) {
			p.wildcard = text
		} else {
			return nil, fmt.Errorf("from= has %.50q; write it like 10.0.0.7, 10.0.0.0/24 or 10.0.*", item)
		}
		// To pass over an exclusion would let in the very machine that it names.
		if negated && p.wildcard != "" && (!strings.ContainsAny(text, "*?") || !surelyAddress.MatchString(text)) {
			return nil, fmt.Errorf("from= excludes %.50q, and this server looks up no host names; write its address in full", text)
		}
		all = append(all, p)
	}
	return all, nil
}

// match needs one pattern to fit, and no negated one.
func (all patterns) match(addr netip.Addr) bool {
	addr = addr.WithZone("")
	matched := len(all) == 0
	for _, p := range all {
		fits, _ := path.Match(p.wildcard, addr.String()) // wildcardText leaves no bad pattern
		if fits || p.network.Contains(addr) {
			if p.negated {
				return false
			}
			matched = true
		}
	}
	return matched
}

// hasName reports a host name. Like sshd without UseDNS, the server looks none up.
func (all patterns) hasName() bool {
	return slices.ContainsFunc(all, func(p pattern) bool { return p.wildcard != "" && !addressText.MatchString(p.wildcard) })
}
