package judge.kit;

/**
 * One legal move.
 *
 * @param name what a player types to make it
 * @param description what it does, such as "take 2 stones"
 * @param gain the points that it earns the mover
 */
public record Move<P>(String name, String description, int gain, P next) {}
