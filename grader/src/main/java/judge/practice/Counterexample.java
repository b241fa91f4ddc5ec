package judge.practice;

import judge.judging.CaseResult;

/**
 * A small input on which a submission fails, confirmed by a run in a new process.
 *
 * @param smallest whether every smaller input was tried
 */
public record Counterexample(CaseResult result, boolean smallest) {}
