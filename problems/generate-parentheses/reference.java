class Solution {
    public List<String> generateParenthesis(int n) {
        List<String> found = new ArrayList<>();
        extend(n, 0, 0, new StringBuilder(), found);
        return found;
    }

    private void extend(int n, int opened, int closed,
            StringBuilder path, List<String> found) {
        if (closed == n) {
            found.add(path.toString());
            return;
        }
        if (opened < n) {
            path.append('(');
            extend(n, opened + 1, closed, path, found);
            path.setLength(path.length() - 1);
        }
        // A ')' needs an earlier '(' that is still open.
        if (closed < opened) {
            path.append(')');
            extend(n, opened, closed + 1, path, found);
            path.setLength(path.length() - 1);
        }
    }
}
