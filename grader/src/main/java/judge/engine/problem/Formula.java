package judge.engine.problem;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.CustomNode;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;

/** TeX in a statement: between {@code $} and {@code $} in a line, or {@code $$} and {@code $$} on a line of its own. */
public final class Formula extends CustomNode {
    private static final int LONGEST = 2000;
    private static final Map<String, String> SYMBOLS = Map.ofEntries(
            Map.entry("le", "≤"),
            Map.entry("leq", "≤"),
            Map.entry("ge", "≥"),
            Map.entry("geq", "≥"),
            Map.entry("ne", "≠"),
            Map.entry("neq", "≠"),
            Map.entry("lt", "<"),
            Map.entry("gt", ">"),
            Map.entry("cdot", "·"),
            Map.entry("times", "×"),
            Map.entry("ldots", "…"),
            Map.entry("dots", "…"),
            Map.entry("sum", "Σ"),
            Map.entry("log", "log"),
            Map.entry("min", "min"),
            Map.entry("max", "max"),
            Map.entry("infty", "∞"),
            Map.entry("oplus", "⊕"),
            Map.entry("cdots", "…"),
            Map.entry("sqrt", "√"),
            Map.entry("bmod", "mod"),
            Map.entry("lfloor", "⌊"),
            Map.entry("rfloor", "⌋"),
            Map.entry("lceil", "⌈"),
            Map.entry("rceil", "⌉"),
            Map.entry(",", " "));

    private final String tex;
    private final boolean apart;

    private Formula(String tex, boolean apart) {
        this.tex = tex;
        this.apart = apart;
    }

    public String tex() {
        return tex;
    }

    public boolean isApart() {
        return apart;
    }

    /** For a terminal: the TeX, with its commonest commands as signs. */
    public String plain() {
        return Pattern.compile("\\\\([a-zA-Z]+|,)")
                .matcher(tex.replaceAll("\\s+", " ")
                        .replaceAll("\\\\(?:text\\w*|math\\w+|operatorname)\\{([^{}]*)}", "$1")
                        .replaceAll("\\\\frac\\{([^{}]*)}\\{([^{}]*)}", "($1)/($2)"))
                .replaceAll(
                        command -> Matcher.quoteReplacement(SYMBOLS.getOrDefault(command.group(1), command.group())));
    }

    /** As in Pandoc, "$5 or $10" is no formula: a lone dollar must touch its formula, and no digit may follow the last. */
    static final class Reader implements InlineContentParserFactory {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of('$');
        }

        @Override
        public InlineContentParser create() {
            return state -> read(state.scanner());
        }

        private static @Nullable ParsedInline read(Scanner in) {
            in.next();
            boolean apart = in.next('$');
            StringBuilder tex = new StringBuilder();
            boolean escaped = false;
            while (in.hasNext() && (escaped || in.peek() != '$') && tex.length() < LONGEST) {
                escaped = !escaped && in.peek() == '\\';
                tex.append(in.peek());
                in.next();
            }
            String text = tex.toString();
            boolean closed =
                    in.next('$') && (apart ? in.next('$') : text.equals(text.strip()) && !Character.isDigit(in.peek()));
            return closed && !text.isBlank()
                    ? ParsedInline.of(new Formula(text.strip(), apart), in.position())
                    : ParsedInline.none();
        }
    }
}
