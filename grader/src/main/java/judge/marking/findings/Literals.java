package judge.marking.findings;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.diagnosis.OwnCode;
import judge.engine.language.Lexer;

/** The numbers, strings and truth values that a solution spells out, as words in lower case. */
final class Literals {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private static final int LISTED_PRIMES = 8;

    private final List<String> words = new ArrayList<>();
    private final Map<String, Integer> lines = new HashMap<>();

    // Other ways to write a row of answers: the letters of strings, a list of names, and the bits of long numbers.
    private final List<Sign> letters = new ArrayList<>();
    private final List<Sign> names = new ArrayList<>();
    private final List<Sign> bits = new ArrayList<>();

    record Sign(String text, int line) {}

    Literals(OwnCode code) {
        List<Lexer.Token> tokens = code.tokens();
        for (int i = 0; i < tokens.size(); i++) {
            Lexer.Token token = tokens.get(i);
            boolean isDocstring = token.text().matches("(?s)(\"\"\"|''').*")
                    && (i == 0 || tokens.get(i - 1).is(":"));
            for (String word : isDocstring ? List.<String>of() : wordsOf(token)) {
                words.add(word);
                lines.putIfAbsent(word, token.line());
            }
            if (!isDocstring) {
                addSigns(token, i > 0 && tokens.get(i - 1).is(","));
            }
        }
        dropListsOfPrimes();
        lines.keySet().retainAll(new HashSet<>(words));
    }

    private void addSigns(Lexer.Token token, boolean isListed) {
        if (token.kind() == Lexer.Kind.STRING) {
            String.join("", wordsOf(token))
                    .chars()
                    .forEach(letter -> letters.add(new Sign(Character.toString(letter), token.line())));
        } else if (token.kind() == Lexer.Kind.WORD && isListed) {
            names.add(new Sign(token.text(), token.line()));
        } else if (token.kind() == Lexer.Kind.NUMBER) {
            String digits = digitsOf(token);
            BigInteger mask = digits.matches("0x\\p{XDigit}{10,999}")
                    ? new BigInteger(digits.substring(2), 16)
                    : digits.matches("0b[01]{40,}")
                            ? new BigInteger(digits.substring(2), 2)
                            : digits.matches("\\d{13,999}") ? new BigInteger(digits) : BigInteger.ZERO;
            IntStream.range(0, mask.bitLength())
                    .forEach(bit -> bits.add(new Sign(mask.testBit(bit) ? "1" : "0", token.line())));
        }
    }

    /** They are the tools of many right solutions, also where the problem is about primes. */
    private void dropListsOfPrimes() {
        for (int start = 0; start < words.size(); start++) {
            int end = start;
            BigInteger prime = words.get(start).equals("3") ? BigInteger.valueOf(3) : BigInteger.TWO;
            for (; end < words.size() && words.get(end).equals(prime.toString()); end++) {
                prime = prime.nextProbablePrime();
            }
            if (end - start >= LISTED_PRIMES) {
                words.subList(start, end).clear();
            }
        }
    }

    private static List<String> wordsOf(Lexer.Token token) {
        return switch (token.kind()) {
            case NUMBER -> wordsOf(inDecimal(digitsOf(token)));
            case STRING -> wordsOf(token.text().replaceAll("\\\\[nt]", " "));
            default -> token.text().matches("(?i)true|false") ? wordsOf(token.text()) : List.of();
        };
    }

    private static String inDecimal(String number) {
        return number.matches("(?i)0x\\p{XDigit}{1,15}") ? Long.decode(number).toString() : number;
    }

    static List<String> wordsOf(String text) {
        return BETWEEN_WORDS
                .splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static String digitsOf(Lexer.Token number) {
        return number.text().toLowerCase(Locale.ROOT).replaceAll("[_']|[lu]+$", "");
    }

    List<String> inOrder() {
        return words;
    }

    Set<String> distinct() {
        return lines.keySet();
    }

    /** Where a word first stands. */
    int lineOf(String word) {
        return lines.getOrDefault(word, 1);
    }

    /** Each way in which the code may hold a row of answers. */
    List<List<Sign>> rows() {
        return List.of(words.stream().map(word -> new Sign(word, lineOf(word))).toList(), letters, names, bits);
    }
}
