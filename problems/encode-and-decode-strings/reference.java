class Codec {
    public String encode(List<String> strs) {
        StringBuilder encoded = new StringBuilder();
        for (String text : strs) {
            encoded.append(text.length()).append('#').append(text);
        }
        return encoded.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int start = 0;
        while (start < s.length()) {
            // `start` is always at a length, so the next '#' is not data.
            int mark = s.indexOf('#', start);
            int end = mark + 1 + Integer.parseInt(s.substring(start, mark));
            strs.add(s.substring(mark + 1, end));
            start = end;
        }
        return strs;
    }
}
