package engine

import "errors"

// Check says why r, which a program may have put together field by field, is no rule
// set that [ParseRules] gives. It is nil for one that is.
func (r Rules) Check() error {
	switch {
	case r == Rules{}:
		return errors.New("there are no rules; start from a preset")
	case int(r.Preset) >= len(presetNames):
		return errors.New("these rules have no known preset")
	}
	_, err := ParseRules(r.String())
	return err
}
