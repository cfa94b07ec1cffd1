class Solution {
public:
    string cancelPairs(string s) {
        // The letters that remain, with the latest on top.
        string stack;
        for (char letter : s) {
            if (!stack.empty() && cancels(stack.back(), letter)) {
                stack.pop_back();
            } else {
                stack.push_back(letter);
            }
        }
        return stack;
    }

private:
    bool cancels(char top, char letter) {
        return islower(top) && toupper(top) == letter;
    }
};
