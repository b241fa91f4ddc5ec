package judge.library.doocs;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.files.Json;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.problem.InputText;
import judge.engine.problem.TypedValues;
import judge.library.constraints.StatementText;

/** An example as a statement writes it. */
record PageExample(String input, String output) {
    private static final Pattern EXAMPLE = Pattern.compile(
            "(?sm)^Input ?[:：]?\\s*(.*?)\\s*\\bOutput ?[:：]?\\s*(.*?)\\s*(?=^$|\\bExplanation|^Example|^Constraints|^Note|\\z)");
    private static final Pattern NAME_OR_STRING = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|(\\w+) ?=");

    static List<PageExample> in(StatementText text) {
        return EXAMPLE.matcher(text.whole())
                .results()
                .map(found -> new PageExample(found.group(1), found.group(2)))
                .toList();
    }

    /** Those that it gives the arguments. */
    List<String> names() {
        return NAME_OR_STRING
                .matcher(input)
                .results()
                .map(found -> found.group(1))
                .filter(Objects::nonNull)
                .toList();
    }

    /** For a class, its name and then the methods that are called. */
    List<String> calls() {
        return !input.startsWith("[\"")
                ? List.of()
                : Pattern.compile("\\w+")
                        .matcher(input.substring(0, Math.max(0, input.indexOf(']'))))
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .toList();
    }

    /** Empty if they are not of the signature's types. */
    Optional<List<Value>> arguments(Signature signature) {
        boolean byName = Set.copyOf(names()).equals(Set.copyOf(signature.parameterNames()));
        String text = byName
                ? input
                : NAME_OR_STRING
                        .matcher(input)
                        .replaceAll(found -> found.group(1) == null ? Matcher.quoteReplacement(found.group()) : "");
        try {
            return Optional.of(InputText.arguments(signature, text));
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }

    /** Empty where it is given in words. */
    Optional<Value> answer(Signature signature, List<Value> arguments) {
        String plain = signature.calling() == Signature.Calling.PREFIX
                ? output.replaceFirst("^\\d+, \\w+ = ", "").replaceAll(",? ?_", "")
                : output;
        try {
            return Optional.of(TypedValues.answer(Json.parse(plain, ""), signature, arguments));
        } catch (Refusal inWords) {
            return Optional.empty();
        }
    }
}
