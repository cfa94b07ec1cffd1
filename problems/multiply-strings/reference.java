class Solution {
    public String multiply(String num1, String num2) {
        int[] product = new int[num1.length() + num2.length()];
        for (int i = num1.length() - 1; i >= 0; i--) {
            for (int j = num2.length() - 1; j >= 0; j--) {
                int a = num1.charAt(i) - '0', b = num2.charAt(j) - '0';
                int total = a * b + product[i + j + 1];
                product[i + j + 1] = total % 10;
                product[i + j] += total / 10;
            }
        }
        StringBuilder result = new StringBuilder();
        for (int digit : product) {
            if (digit != 0 || result.length() > 0) result.append(digit);
        }
        return result.length() == 0 ? "0" : result.toString();
    }
}
