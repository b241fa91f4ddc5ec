package judge.library.constraints;

import java.util.List;

/**
 * A statement as plain text, with a power as {@code 10^5} and a subscript as {@code a_i}.
 *
 * @param prose the sentences that set the task, without examples and constraints
 * @param whole all of it
 */
public record StatementText(List<String> prose, List<String> constraints, String whole) {}
