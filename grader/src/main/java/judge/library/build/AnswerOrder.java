package judge.library.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.library.imports.StatedTest;
import judge.library.suites.Manifest;

/** How many levels of a suite's answer may be in any order. Neither its manifest nor its oracle is always right on that. */
record AnswerOrder(List<StatedTest> tests, Witness witness, Oracle oracle) {

    private static final int MOST_PROBES = 12;

    /** A manifest that ignores order does so at every level, also in a path or a code, where the oracle knows better. */
    int freeLevels(Manifest manifest, ValueType type) {
        int levels = Math.min(2, type.depth());

        if (!manifest.ignoresOrder() || levels == 0 || oracleMinds(AnswerOrder::rotated)) {
            return 0;
        }
        return levels == 2 && !tellsRowsApart() && !oracleMinds(AnswerOrder::eachRotated) ? 2 : 1;
    }

    private boolean oracleMinds(UnaryOperator<Value> reordering) {
        return tests.stream()
                .filter(test -> witness.answer(test)
                        .filter(answer -> !reordering.apply(answer).equals(answer))
                        .isPresent())
                .limit(MOST_PROBES)
                .anyMatch(test -> {
                    Value answer = witness.answer(test).orElseThrow();
                    List<Value> input = test.input();
                    return oracle.on(input, answer) == Oracle.Opinion.RIGHT
                            && oracle.on(input, reordering.apply(answer)) == Oracle.Opinion.WRONG;
                });
    }

    private static Value rotated(Value list) {
        List<Value> items = new ArrayList<>(list.items());
        Collections.rotate(items, 1);
        return new Value.Seq(items);
    }

    private static Value eachRotated(Value rows) {
        return new Value.Seq(rows.items().stream().map(AnswerOrder::rotated).toList());
    }

    /** As where one answer has both [1,2] and [2,1]. */
    private boolean tellsRowsApart() {
        return tests.stream()
                .flatMap(test -> witness.answer(test).stream())
                .map(Value::items)
                .anyMatch(rows -> rows.stream()
                                .map(row -> row.items().stream()
                                        .sorted(Value::order)
                                        .toList())
                                .distinct()
                                .count()
                        < rows.stream().distinct().count());
    }
}
