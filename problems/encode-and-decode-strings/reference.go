type Codec struct{}

func (codec *Codec) Encode(strs []string) string {
	var encoded strings.Builder
	for _, text := range strs {
		encoded.WriteString(strconv.Itoa(len(text)) + "#" + text)
	}
	return encoded.String()
}

func (codec *Codec) Decode(s string) []string {
	var strs []string
	for s != "" {
		// s always starts with a length, so its first '#' is never
		// data.
		digits, body, _ := strings.Cut(s, "#")
		length, _ := strconv.Atoi(digits)
		strs = append(strs, body[:length])
		s = body[length:]
	}
	return strs
}
