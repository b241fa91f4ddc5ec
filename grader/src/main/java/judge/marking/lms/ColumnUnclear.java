package judge.marking.lms;

import static java.util.stream.Collectors.joining;

import java.util.List;
import judge.engine.model.Refusal;

/** A gradebook in which no one column is plainly the one for the marks. */
public final class ColumnUnclear extends Refusal {

    ColumnUnclear(String finding, List<String> titles) {
        super(finding + ". Name one with --column: "
                + titles.stream().map(title -> "'" + title + "'").collect(joining(", ")) + ".");
    }
}
