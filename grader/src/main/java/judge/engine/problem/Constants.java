package judge.engine.problem;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.files.Json;
import judge.engine.model.Source;

/** A package's constants, which its texts name as {@code {{limit}}}, or in LaTeX as {@code \constant{limit}}. */
public record Constants(Map<String, String> values) {
    /** A name that is no constant stays. */
    public String filled(String text) {
        return Pattern.compile("\\{\\{([\\w.]+)}}|\\\\constant\\{([\\w.]+)}")
                .matcher(text)
                .replaceAll(found -> {
                    String name = Objects.requireNonNullElseGet(found.group(1), () -> found.group(2))
                            .replaceFirst("\\.value$", "");
                    return Matcher.quoteReplacement(values.getOrDefault(name, found.group()));
                });
    }

    /** One of a package's own solutions, taken straight from the package, gets them too. In anyone else's code, braces are code. */
    public static Source filledIfOwn(Problem problem, Source source) {
        if (!problem.isProgram() || !source.text().contains("{{") || !problem.has(ProblemFile.NAME)) {
            return source;
        }
        Json description = Json.read(problem.folder().resolve(ProblemFile.NAME));
        if (!description.has("constants")) {
            return source;
        }
        String filled = read(description.get("constants")).filled(source.text());
        return Solutions.of(problem).stream().anyMatch(filed -> filed.text().equals(filled))
                ? source.withText(filled)
                : source;
    }

    static Constants read(Json json) {
        Map<String, String> values = new TreeMap<>();
        json.members().forEach((name, value) -> values.put(name, value.text()));
        return new Constants(values);
    }
}
