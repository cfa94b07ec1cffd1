class Solution {
    public String alienOrder(String[] words) {
        Map<Character, List<Character>> later = new HashMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray()) {
                later.computeIfAbsent(letter, key -> new ArrayList<>());
            }
        }
        // For each letter, how many rules still hold it back.
        int[] waiting = new int[26];
        for (int i = 1; i < words.length; i++) {
            String first = words[i - 1], second = words[i];
            int shared = Math.min(first.length(), second.length());
            // Only the first difference says anything.
            int at = 0;
            while (at < shared && first.charAt(at) == second.charAt(at)) {
                at++;
            }
            if (at < shared) {
                later.get(first.charAt(at)).add(second.charAt(at));
                waiting[second.charAt(at) - 'a']++;
            } else if (first.length() > second.length()) {
                return "";
            }
        }

        StringBuilder order = new StringBuilder();
        for (char letter : later.keySet()) {
            if (waiting[letter - 'a'] == 0) order.append(letter);
        }
        // The order is also the queue: it grows as it is read.
        for (int i = 0; i < order.length(); i++) {
            for (char next : later.get(order.charAt(i))) {
                if (--waiting[next - 'a'] == 0) order.append(next);
            }
        }
        return order.length() == later.size() ? order.toString() : "";
    }
}
