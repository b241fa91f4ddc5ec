package judge.engine.diagnosis;

import java.util.List;
import judge.engine.model.Value;
import judge.kit.Layout;
import judge.kit.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Why an input has its answer. Scripts and pages get it as it is.
 *
 * @param note what could not be shown, and why; empty if nothing
 * @param ending the position that the line ends in, and how that stands
 * @param end the same in parts; null if the line does not reach the end
 */
public record Explanation(
        Value answer,
        List<Step> line,
        Rules.Style style,
        String ending,
        @Nullable End end,
        String note,
        @Nullable Picture picture,
        @Nullable Branch tree) {

    public record End(String position, @Nullable Layout layout, String outcome) {}

    /** One move of best play. Players are 1 and 2, and the scores are theirs after the move. */
    public record Step(
            int player,
            String position,
            @Nullable Layout layout,
            String move,
            String description,
            long gain,
            List<Long> scores,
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
            List<Long> marked) {
        /** An input may lie beyond the picture's edge. */
        public boolean showsInput() {
            long row = rowName.isEmpty() ? 0 : marked.get(0) - firstRow;
            long column = marked.get(marked.size() - 1) - firstColumn;
            return row >= 0
                    && row < values.size()
                    && column >= 0
                    && column < values.get(0).size();
        }
    }

    /** The first player's best move after a reply, what it has cost so far, and what follows each further reply. */
    public record Branch(String reply, String position, String move, long paid, List<Branch> branches) {}

    static Explanation withoutLine(Value answer, String note, @Nullable Picture picture) {
        return new Explanation(answer, List.of(), Rules.Style.WIN_OR_LOSE, "", null, note, picture, null);
    }
}
