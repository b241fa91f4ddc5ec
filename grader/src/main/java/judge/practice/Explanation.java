package judge.practice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.kit.Rules;
import judge.model.Value;
import judge.problem.JsonText;

/**
 * Why an input has its answer.
 *
 * @param note what could not be shown, and why; empty if nothing
 * @param ending the position that the line ends in, and how that stands
 */
public record Explanation(
        Value answer,
        Rules.Style style,
        List<Step> line,
        String ending,
        Optional<Picture> picture,
        Optional<Branch> tree,
        String note) {
    /** One move of best play. Players are 1 and 2, and the scores are those after the move. */
    public record Step(
            int player,
            String position,
            String move,
            String description,
            long gain,
            long firstScore,
            long secondScore,
            boolean winning) {}

    /**
     * Which starting positions win, as rows of cells. A strip has one row and no row name.
     *
     * @param marked the input's own arguments, so that its cell can be pointed out
     */
    public record Picture(
            String rowName,
            long firstRow,
            String columnName,
            long firstColumn,
            List<List<Long>> values,
            List<Long> marked) {}

    /** The first player's best move after a reply, what it has cost so far, and what follows each further reply. */
    public record Branch(String reply, String position, String move, long paid, List<Branch> branches) {}

    public static Explanation answerOnly(Value answer, String note) {
        return new Explanation(
                answer, Rules.Style.WIN_OR_LOSE, List.of(), "", Optional.empty(), Optional.empty(), note);
    }

    public Map<String, Object> toJson() {
        Map<String, Object> json = JsonText.object(
                "answer",
                answer,
                "line",
                line.stream()
                        .map(step -> JsonText.object(
                                "player",
                                step.player(),
                                "position",
                                step.position(),
                                "move",
                                step.move(),
                                "description",
                                step.description(),
                                "gain",
                                step.gain(),
                                "scores",
                                List.of(step.firstScore(), step.secondScore()),
                                "winning",
                                step.winning()))
                        .toList(),
                "style",
                style.name(),
                "ending",
                ending,
                "note",
                note);
        picture.ifPresent(shown -> json.put(
                "picture",
                JsonText.object(
                        "rowName",
                        shown.rowName(),
                        "firstRow",
                        shown.firstRow(),
                        "columnName",
                        shown.columnName(),
                        "firstColumn",
                        shown.firstColumn(),
                        "values",
                        shown.values(),
                        "marked",
                        shown.marked())));
        tree.ifPresent(root -> json.put("tree", toJson(root)));
        return json;
    }

    private static Map<String, Object> toJson(Branch branch) {
        return JsonText.object(
                "reply",
                branch.reply(),
                "position",
                branch.position(),
                "move",
                branch.move(),
                "paid",
                branch.paid(),
                "branches",
                branch.branches().stream().map(Explanation::toJson).toList());
    }
}
