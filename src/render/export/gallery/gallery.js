// Shows the cards that have every word of the search, whatever its capitals and accents.
const search = /** @type {HTMLInputElement} */ (document.getElementById('search'));
const count = /** @type {HTMLElement} */ (document.getElementById('count'));

/** @param {string} text */
const plain = text => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  .replace(/’/g, '\'').replace(/(\d) ?[×x] ?(?=\d)/g, '$1x').replace(/(\d) (?=player)/g, '$1');

const cards = [...document.querySelectorAll('li')].map(element => {
  const heading = element.closest('section')?.querySelector('h2')?.textContent ?? '';
  return {element, text: plain(`${element.textContent} ${element.dataset.id} ${heading}`)};
});

function filterCards() {
  const words = plain(search.value).split(/\s+/);
  for (const card of cards) card.element.hidden = !words.every(word => card.text.includes(word));
  for (const section of document.querySelectorAll('section'))
    section.hidden = !section.querySelector('li:not([hidden])');
  const shown = cards.filter(card => !card.element.hidden).length;
  const total = `${cards.length} map${cards.length === 1 ? '' : 's'}`;
  count.textContent = shown === cards.length ? total : `${shown} of ${total}`;
}

search.addEventListener('input', filterCards);
// Coming back from a map's page, the browser fills in the search again just after this event.
addEventListener('pageshow', () => setTimeout(filterCards));
filterCards();
