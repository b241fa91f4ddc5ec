package judge.marking.games;

/**
 * The game of one family that a player has.
 *
 * @param redraws how many draws before it were passed over, as a classmate had them or they were faulty
 * @param fingerprint as in a drawn game
 */
public record OwnGame(String family, Player player, int redraws, String fingerprint) {}
