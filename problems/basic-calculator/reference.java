class Solution {
    public int calculate(String s) {
        int total = 0, sign = 1, number = 0;
        // The total and the sign in front of each open parenthesis.
        Deque<Integer> stack = new ArrayDeque<>();
        for (char c : s.toCharArray()) {
            if (Character.isDigit(c)) {
                number = number * 10 + (c - '0');
            } else if (c == '+' || c == '-') {
                total += sign * number;
                number = 0;
                sign = c == '+' ? 1 : -1;
            } else if (c == '(') {
                stack.push(total);
                stack.push(sign);
                total = 0;
                sign = 1;
            } else if (c == ')') {
                // The parentheses now act as one number.
                number = total + sign * number;
                sign = stack.pop();
                total = stack.pop();
            }
        }
        return total + sign * number;
    }
}
