class Solution:
    def alienOrder(self, words: list[str]) -> str:
        later: dict[str, list[str]] = {
            letter: [] for word in words for letter in word
        }
        # For each letter, how many rules still hold it back.
        waiting = dict.fromkeys(later, 0)
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    later[a].append(b)
                    waiting[b] += 1
                    break  # Only the first difference says anything.
            else:
                if len(first) > len(second):
                    return ""

        order = [letter for letter in later if waiting[letter] == 0]
        for letter in order:
            for following in later[letter]:
                waiting[following] -= 1
                if waiting[following] == 0:
                    order.append(following)
        return "".join(order) if len(order) == len(later) else ""
