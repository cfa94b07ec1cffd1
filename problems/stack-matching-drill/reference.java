class Solution {
    public String cancelPairs(String s) {
        // The letters that remain, with the latest on top.
        Deque<Character> stack = new ArrayDeque<>();
        for (char letter : s.toCharArray()) {
            if (!stack.isEmpty() && cancels(stack.peek(), letter)) {
                stack.pop();
            } else {
                stack.push(letter);
            }
        }
        StringBuilder rest = new StringBuilder();
        while (!stack.isEmpty()) rest.append(stack.pop());
        return rest.reverse().toString();
    }

    private boolean cancels(char top, char letter) {
        return Character.isLowerCase(top)
                && Character.toUpperCase(top) == letter;
    }
}
