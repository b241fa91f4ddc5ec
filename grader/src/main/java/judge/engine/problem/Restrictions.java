package judge.engine.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.files.Json;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Notation;
import judge.engine.model.Source;

/** What a problem allows where that is less than the judge does. */
public record Restrictions(List<LanguageId> languages, int sourceBytes, int outputBytes) {
    public static final Restrictions NONE =
            new Restrictions(List.of(LanguageId.values()), Source.LARGEST, Limits.OUTPUT_BYTES);

    static Restrictions read(Json root, boolean isProgram) {
        List<LanguageId> languages = new ArrayList<>();
        for (Json code : root.items("languages")) {
            languages.add(code.constant(LanguageId.values()));
        }
        if (!isProgram && root.has("limits") && root.get("limits").has("outputMegabytes")) {
            throw root.get("limits").fault("only a problem on standard input and output can lower the limit on output");
        }
        return new Restrictions(
                languages.isEmpty() ? NONE.languages : languages,
                limit(root, "sourceKilobytes", 1 << 10, NONE.sourceBytes),
                limit(root, "outputMegabytes", 1 << 20, NONE.outputBytes));
    }

    private static int limit(Json root, String key, int unit, int most) {
        return root.has("limits") && root.get("limits").has(key)
                ? unit * (int) root.get("limits").get(key).integer(1, most / unit)
                : most;
    }

    /** Why the problem does not take a source, if it does not. */
    public Optional<String> objection(Source source) {
        if (!languages.contains(source.language())) {
            return Optional.of(
                    "This problem must be solved in " + Notation.listed(LanguageId.titles(languages::contains), "or"));
        }
        return sourceBytes < NONE.sourceBytes && source.text().getBytes(UTF_8).length > sourceBytes
                ? Optional.of("This problem takes a source of at most " + Notation.size(sourceBytes))
                : Optional.empty();
    }
}
