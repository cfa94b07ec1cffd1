var keys = []string{
	"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz",
}

func letterCombinations(digits string) []string {
	var found []string
	// One letter for each digit so far.
	var word []rune
	var extend func()
	extend = func() {
		if len(word) == len(digits) {
			found = append(found, string(word))
			return
		}
		for _, letter := range keys[digits[len(word)]-'2'] {
			word = append(word, letter)
			extend()
			word = word[:len(word)-1]
		}
	}
	if digits != "" {
		extend()
	}
	return found
}
