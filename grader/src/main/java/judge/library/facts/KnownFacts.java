package judge.library.facts;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.engine.files.Json;
import judge.engine.files.Resources;

/** The facts of the problems that openleetcode has, as they were read from the statements, which a suite lacks. */
public final class KnownFacts {
    private static final Map<Integer, Facts> BY_NUMBER = Resources.text(KnownFacts.class, "known.jsonl")
            .lines()
            .map(line -> Facts.read(Json.parse(line, "known.jsonl")))
            .collect(Collectors.toUnmodifiableMap(Facts::number, facts -> facts));

    private KnownFacts() {}

    public static Optional<Facts> of(long number, String method) {
        return Optional.ofNullable(BY_NUMBER.get((int) number)).filter(facts -> facts.isAbout(method));
    }
}
