package rating

// Plus is the rating that is shown as so many points more.
func (r Rating) Plus(points int) Rating { return Rating{r.Mu + float64(points)/shownPerMu, r.Sigma} }
