package judge.engine.problem;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.files.Json;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;

/** Reads an input as the sites show it: {@code [1,5,2]}, {@code nums = [1,5,2]}, {@code 10, 11} or a JSON object. */
public final class InputText {
    private InputText() {}

    /** The arguments, checked against the problem's bounds. */
    public static List<Value> parse(Problem problem, String typed) {
        List<Value> arguments;
        try {
            arguments = problem.isProgram()
                    ? List.of(new Value.Text(typed.endsWith("\n") ? typed : typed + "\n"))
                    : arguments(problem.signature(), typed);
        } catch (Refusal e) {
            String example = problem.examples().isEmpty()
                    ? "The method is " + problem.signature() + "."
                    : "Write it like this: "
                            + problem.signature()
                                    .describe(problem.examples().get(0).arguments());
            throw new Refusal("Cannot read the input: " + e.getMessage() + " " + example, e);
        }
        Optional<String> violation = problem.violation(arguments);
        if (violation.isPresent()) {
            throw outsideBounds(problem, violation.get());
        }
        return arguments;
    }

    public static Refusal outsideBounds(Problem problem, String violation) {
        return new Refusal("The input is outside the bounds of " + problem.slug() + ": " + violation + ".");
    }

    /** The shortest text that {@link #parse} reads back as these arguments. */
    public static String format(Problem problem, List<Value> arguments) {
        return problem.isProgram()
                ? arguments.get(0).asText()
                : arguments.stream().map(Value::notation).collect(joining(", "));
    }

    /** Not checked against any bounds. */
    public static List<Value> arguments(Signature signature, String typed) {
        String text = typed.strip().replaceFirst("^(?i:input|输入)\\s*[:：]\\s*", "");
        if (text.startsWith("(") && text.endsWith(")")) {
            text = text.substring(1, text.length() - 1);
        }
        String json = asJson(text);
        if (json.startsWith("{")) {
            return TypedValues.arguments(Json.parse(json, ""), signature);
        }
        List<Json> items = Json.parse("[" + json + "]", "").items();
        List<Signature.Parameter> parameters = signature.parameters();
        if (items.size() != parameters.size()) {
            throw new Refusal("expected " + Notation.count(parameters.size(), "value") + " ("
                    + String.join(", ", signature.parameterNames()) + "), but found " + items.size() + ".");
        }
        List<Json> named = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            named.add(items.get(i).named(parameters.get(i).name()));
        }
        return TypedValues.arguments(named, signature);
    }

    /** Outside strings: equals signs become colons, gaps between values commas, and typographic marks plain ones. */
    private static String asJson(String text) {
        StringBuilder json = new StringBuilder();
        char quote = 0;
        boolean gap = false;
        boolean named = false;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (quote != 0) {
                json.append(next == '”' && quote == '“' ? '"' : next);
                if (next == '\\' && i + 1 < text.length()) {
                    json.append(text.charAt(++i));
                } else if (next == (quote == '“' ? '”' : quote)) {
                    quote = 0;
                }
            } else if (Character.isWhitespace(next) || Character.isSpaceChar(next) || next == '\uFEFF') {
                gap = true;
            } else {
                int mark = "=，−–“［］".indexOf(next);
                char plain = mark < 0 ? next : ":,--\"[]".charAt(mark);
                if (gap
                        && !json.isEmpty()
                        && "[{,:".indexOf(json.charAt(json.length() - 1)) < 0
                        && "]},:".indexOf(plain) < 0) {
                    json.append(',');
                }
                json.append(plain);
                named |= plain == ':';
                quote = "\"'“".indexOf(next) < 0 ? 0 : next;
                gap = false;
            }
        }
        return named && json.charAt(0) != '{' ? "{" + json + "}" : json.toString();
    }
}
