import { mayAnswer } from "../actions/rights.ts";
import { cardOf } from "../data/card.ts";
import { render } from "../sheets/templates.ts";
import { listenToButtons } from "./buttons.ts";
import { cardView } from "./card-view.ts";
import { mayRead } from "./secrets.ts";

/** Draws a card from its data, for each reader, inside Foundry's own frame. */
export class WoundsMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** Whoever owes an answer sees its prompt, in every roll mode. */
  override get visible(): boolean {
    return super.visible || (cardOf(this)?.parts.some((part) => mayAnswer(game.user, part)) ?? false);
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    const card = cardOf(this);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (card && content) {
      content.innerHTML = await render("chat/card", cardView(card, mayRead(this)));
      listenToButtons(this, content);
    }
    return html;
  }
}
