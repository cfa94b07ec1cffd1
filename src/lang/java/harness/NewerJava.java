package drill.harness;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/** Code that is written for a newer JDK than this one, as against a mistake. */
final class NewerJava {
    private static final String SEQUENCE = "(List|ArrayList|Stack|Vector|LinkedHashSet|TreeSet|SortedSet|NavigableSet)";
    /** Methods that Java 21 added, and the types that it added them to. */
    private static final String[][] METHODS = {
        {"(?:get|add|remove)(?:First|Last)", SEQUENCE},
        {"reversed", "(" + SEQUENCE + "|LinkedList|Deque|ArrayDeque|LinkedHashMap|TreeMap)"},
        {"(?:first|last|pollFirst|pollLast)Entry|put(?:First|Last)|sequenced(?:KeySet|Values|EntrySet)", "LinkedHashMap"},
        {"clamp|ceilDiv|ceilMod", "Math"},
        {"repeat", "String(Builder|Buffer)"},
        {"newHashMap|newHashSet|newLinkedHashMap", "(Linked)?Hash(Map|Set)"},
    };
    private static final String TEXT_OR_UNDERSCORE = "(?s)\"\"\".*?\"\"\"|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'"
            + "|//[^\n]*|/\\*.*?\\*/|[\\w$]++";
    /** The start of a long run of letters that no program uses for names. */
    private static final char FIRST_SPARE_LETTER = '\u3400';

    private NewerJava() {}

    /** The feature of Java 21 that an error is about; null if it is about none. */
    static String featureBehind(Diagnostic<?> error) {
        if (Runtime.version().feature() >= 21) {
            return null;
        }
        String message = error.getMessage(Locale.ROOT);
        if (error.getCode().contains("preview.feature.disabled") && message.contains("switch")) {
            return "A pattern or `null` in a `switch`";
        }
        for (String[] method : METHODS) {
            String missing = "symbol: +method (" + method[0] + ")\\(.*\\s+location: .*?(type|class|interface) [a-z.]*" + method[1] + "\\b";
            Matcher found = Pattern.compile(missing).matcher(message);
            if (found.find()) {
                return "`" + found.group(1) + "` on this type";
            }
        }
        return null;
    }

    /** Java 22 lets `_` stand for any unused variable. Each gets a name of one letter, so no offset changes. */
    static String withUnderscoresNamed(String text) {
        StringBuilder named = new StringBuilder(text);
        char letter = FIRST_SPARE_LETTER;
        for (Matcher found = Pattern.compile(TEXT_OR_UNDERSCORE).matcher(text); found.find(); ) {
            if (found.group().equals("_")) {
                named.setCharAt(found.start(), letter++);
            }
        }
        return named.toString();
    }
}
