import { entryOf, lazy } from "../base/collections.js";
import type { Facts } from "../rehearsal/facts.js";
import { type Actor, actorAfter, startingActor } from "../rules/hops/actor.js";
import { judgeAssume } from "../rules/hops/assume.js";
import { type Hop, type HopVerdict, unanswered } from "../rules/hops/hop.js";
import { Lookup } from "../rules/hops/lookup.js";
import type { Chain, StateCall } from "../terragrunt/chains.js";
import type { Role } from "../terragrunt/model.js";
import { keyOf } from "../value/equality.js";
import type { Value } from "../value/value.js";
import { AlikeCalls } from "./alike-calls.js";
import { contextOf, judgeCall, resourceOf } from "./storage.js";

/** An actor, and what has been found of its requests. A tree's units and a search's trials repeat the same few. */
interface AskingActor {
  readonly actor: Actor;
  readonly assumed: Map<string, Assumed>;
  /** By action, and by bucket or table. */
  readonly called: Map<string, Map<Value, AlikeCalls>>;
}

type Assumed = Pick<Hop, "action" | "verdict"> & { readonly next: AskingActor };

const requestKeys = new WeakMap<Role, string | undefined>();
const NO_ACCOUNT = unanswered("the account", undefined);

/** Says what AWS will answer to each hop, from the facts that are at hand. */
export class Judge {
  /** For what is read outside any one hop. */
  readonly lookup: Lookup;
  readonly #starts = new Map<string | undefined, AskingActor>();

  constructor(
    private readonly facts: Facts,
    private readonly caller: string | undefined,
    /** Terragrunt makes a state bucket that is missing. */
    private readonly bootstraps: boolean,
  ) {
    this.lookup = new Lookup(facts);
  }

  /** Each hop is judged when it is asked for, and as if those before it had been allowed. */
  *hopsOf(chain: Chain): Generator<Hop> {
    let seat = entryOf(this.#starts, chain.start, () => seatOf(startingActor(chain.start, this.caller)));
    for (const role of chain.roles) {
      const { actor, assumed } = seat;
      const assume = (): Assumed => ({
        ...judgeAssume(actor, role, this.facts),
        next: seatOf(actorAfter(actor, role)),
      });
      const key = requestKey(role);
      const { action, verdict, next } = key === undefined ? assume() : entryOf(assumed, key, assume);
      yield { chain, role, from: actor.label, action, resource: role.arn, verdict };
      seat = next;
    }
    for (const call of chain.calls) {
      const { label: from, identity } = seat.actor;
      const resource = resourceOf(call, identity);
      yield { chain, call, from, action: call.action, resource, verdict: this.#call(seat, call, resource) };
    }
  }

  #call({ actor, called }: AskingActor, call: StateCall, resource: Value): HopVerdict {
    if (!this.facts.available) return NO_ACCOUNT;
    const byHolder = entryOf(called, call.action, () => new Map<Value, AlikeCalls>());
    const judge = lazy(() => judgeCall(actor, call, resource, new Lookup(this.facts, actor.route), this.bootstraps));
    const holder = "bucket" in call.target ? call.target.bucket : resource;
    if (typeof holder !== "string") return judge();
    return entryOf(byHolder, holder, () => new AlikeCalls()).verdictOn(resource, () => contextOf(call), judge);
  }
}

function seatOf(actor: Actor): AskingActor {
  return { actor, assumed: new Map(), called: new Map() };
}

/** Undefined if a part of the request is not known. */
function requestKey(role: Role): string | undefined {
  const known = requestKeys.get(role);
  if (known !== undefined) return known;
  const { arn, setBy, webIdentity, sessionName, seconds, externalId, tags, sourceIdentity, policy } = role;
  const parts = [arn, setBy, webIdentity, sessionName, seconds, externalId, tags, sourceIdentity, policy];
  const key = keyOf(parts.map((part) => (part === undefined ? false : part)));
  requestKeys.set(role, key);
  return key;
}
