package judge.engine.model;

import java.util.List;

/** One input and its expected answer. The index counts from 1 within the group. */
public record Case(String group, int index, List<Value> arguments, Value expected) {}
