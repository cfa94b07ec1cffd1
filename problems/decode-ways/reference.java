class Solution {
    public int numDecodings(String s) {
        // The readings of the prefixes that end two digits and one digit
        // back.
        int earlier = 0, ways = 1;
        int previous = 0;
        for (int i = 0; i < s.length(); i++) {
            int digit = s.charAt(i) - '0';
            int code = 10 * previous + digit;
            int asSingle = digit != 0 ? ways : 0;
            int asPair = code >= 10 && code <= 26 ? earlier : 0;
            earlier = ways;
            ways = asSingle + asPair;
            previous = digit;
        }
        return ways;
    }
}
