// Campaigns, clicks on adverts and search results, mailings, shares, and servers' sessions.
const TRACKING_NAMES = [
  /(?:utm|mtm|hsa|pd_rd|pf_rd)_\w+|pk_(?:campaign|source|medium)|_ga|_gl|gad_(?:source|campaignid)|gclsrc|srsltid|[gw]braid|s_kwcid|ef_id/,
  /(?:fb|g|d|y|ys|tt|tw)clid|msclkid|li_fat_id|rdt_cid|epik|irclickid|cjevent/,
  /mc_[ce]id|_hs(?:enc|mi)|__hs(?:tc|sc|fp)|mkt_tok|vero_id|oly_(?:anon|enc)_id|_kx|ck_subscriber_id/,
  /igsh(?:id)?|mibextid|ref_src|replytocom/,
  /(?:php|j|asp)sess(?:ion)?id\w*|cfid|cftoken|oscsid/,
];
const TRACKING_NAME = new RegExp(`^(?:${TRACKING_NAMES.map(({ source }) => source).join('|')})$`, 'i');
// With a short value, these more often number a story, or a talk at a conference.
const SESSION = /^(?:(?:sid|s)=[\da-f]{24,}|session_?id=.{16,})$/i;

/** Whether an address's parameter, as `name=value`, tells of the visitor and not of the page. */
export function isTrackingParameter(parameter: string): boolean {
  return TRACKING_NAME.test(parameter.split('=', 1)[0] ?? '') || SESSION.test(parameter);
}
