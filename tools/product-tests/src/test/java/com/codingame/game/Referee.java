package com.codingame.game;

import com.codingame.gameengine.core.AbstractPlayer.TimeoutException;
import com.codingame.gameengine.core.AbstractReferee;
import com.codingame.gameengine.core.MultiplayerGameManager;
import com.google.inject.Inject;

/**
 * Each seat is told the seed and league once, and then the turn. It scores the numbers that it
 * answers with. Nobody is asked on the first turn, and the answer "boom" makes the referee throw.
 */
public final class Referee extends AbstractReferee {
  @Inject private MultiplayerGameManager<Player> manager;

  @Override
  public void init() {
    manager.setMaxTurns(3);
    manager.setTurnMaxTime(50);
    System.out.println("a stray print");
    System.err.println("dealt");
    for (Player player : manager.getPlayers()) {
      player.sendInputLine(manager.getSeed() + " " + manager.getLeagueLevel() + " é");
    }
  }

  private int factor() {
    return Integer.parseInt(manager.getGameParameters().getProperty("FACTOR", "1"));
  }

  @Override
  public void gameTurn(int turn) {
    if (turn == 1) {
      return;
    }
    for (Player player : manager.getActivePlayers()) {
      player.sendInputLine("turn " + turn);
      player.execute();
    }
    for (Player player : manager.getActivePlayers()) {
      try {
        String answer = player.getOutputs().get(0);
        if (answer.equals("boom")) {
          throw new IllegalStateException("the rules blew up");
        }
        player.setScore(player.getScore() + factor() * Integer.parseInt(answer.split(" ", -1)[0]));
        if (answer.equals("0")) {
          manager.addToGameSummary(player.getNicknameToken() + ": There is nothing to add");
        }
        manager.addToGameSummary(player.getNicknameToken() + " has " + player.getScore());
        if (player.getScore() < 0) {
          manager.addTooltip(player, "is in debt");
          manager.addToGameSummary(
              MultiplayerGameManager.formatErrorMessage(player.getNicknameToken() + " paid"));
        }
      } catch (TimeoutException | NumberFormatException e) {
        player.deactivate(player.getNicknameToken() + " named\nno number");
        player.setScore(-1);
      }
    }
  }
}
