package judge.engine.diagnosis;

import judge.engine.judging.CaseResult;

/**
 * A small input on which a submission fails, confirmed by a run in a new process.
 *
 * @param smallest whether every smaller input was tried
 * @param isHiddenCase whether it is known only as one of the problem's hidden cases, and no search came to it by itself
 */
public record Counterexample(CaseResult result, boolean smallest, boolean isHiddenCase) {}
