package judge.library.facts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.ShapeKeys;

/**
 * How a problem is to be judged, as far as that is known before it is built.
 *
 * @param keys of its {@code problem.json}
 * @param code its generator, its checker and any solutions of its own, by their paths
 * @param doubts why no inputs can be drawn for it; none if they can
 */
public record Judging(Map<String, Object> keys, Map<String, String> code, List<String> doubts) {
    /** LeetCode's. */
    public static final double TOLERANCE = 1e-5;

    /** Solutions that LeetCode accepts may need nearly this much. */
    public static final int MEGABYTES = 800;

    /** Bounds that an example breaks were misread, and none of them is kept. */
    public static Judging of(Facts read, List<List<Value>> examples) {
        Signature signature = Signature.parse(read.signature());
        Additions additions = new Additions(read.number(), signature.name());
        Facts facts = additions.appliedTo(read);
        if (facts.answers() == Facts.Answers.SEVERAL && !additions.code().containsKey(CheckerFiles.JAVA)) {
            throw new Refusal("several answers may be right, and the judge has no checker for it");
        }
        Map<String, Object> keys = JsonText.object("signature", facts.signature());
        List<String> doubts = new ArrayList<>(facts.doubts());
        try {
            Map<String, Object> bounds = StatedShapes.keys(signature, facts.rules());
            Shapes shapes = shapes(signature, bounds);
            for (List<Value> example : examples) {
                shapes.violation(signature, example).ifPresent(violation -> {
                    throw new Refusal("an example breaks what they seem to say: " + violation);
                });
            }
            keys.putAll(bounds);
            bounds.put("completeBounds", doubts.isEmpty());
            shapes(signature, bounds);
        } catch (Refusal e) {
            doubts.add("its constraints are not understood ("
                    + e.getMessage().replaceFirst("^.*?\": |\\.$", "").replaceFirst("\\.$", "") + ")");
        }
        keys.put("comparison", comparison(signature, facts.answers()));
        keys.put("unchecked", unchecked(doubts));
        return new Judging(keys, additions.code(), doubts);
    }

    public static List<String> unchecked(List<String> doubts) {
        return doubts.stream()
                .limit(1)
                .map(doubt -> "its only cases are the examples and tests that came with it, since " + doubt)
                .toList();
    }

    private static Shapes shapes(Signature signature, Map<String, Object> keys) {
        return ShapeKeys.read(Json.parse(JsonText.of(keys), ""), signature, List.of());
    }

    private static Map<String, Object> comparison(Signature signature, Facts.Answers answers) {
        Map<String, Object> comparison = new LinkedHashMap<>();
        if (signature.isClass()
                ? signature.uses(ValueType.Kind.DOUBLE)
                : signature.answerType().innermost().kind() == ValueType.Kind.DOUBLE) {
            comparison.put("tolerance", TOLERANCE);
        }
        switch (answers) {
            case ANY_ORDER -> comparison.put("anyOrder", true);
            case ANY_ORDER_INSIDE -> comparison.put("anyOrderInside", true);
            case SEVERAL -> comparison.put("checker", "on-mismatch");
            case ONE -> {}
        }
        return comparison;
    }
}
