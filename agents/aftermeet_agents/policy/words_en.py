"""English words for the concepts, and words that say nothing about a subject. Any inflection counts."""

CONCEPTS = {
    "spending": "purchase, expense, expenditure, spend, spent, payment, pay, paid, buy, bought, order, procurement, "
    "transaction, invoice, purchase order, requisition, outlay",
    "meal": "trattoria, brasserie, tavern, diner, taco, curry, burger, canape, food truck, takeaway, takeout, "
    "prix fixe, cuisine, eatery, platter, burrito, ramen, meal, food, restaurant, catering, caterer, dining, menu, "
    "buffet, per diem, bistro, pizza, sushi, barbecue, bbq, book a table, reserve a table, book the table, eat, "
    "subsistence, omakase",
    "breakfast": "breakfast, brunch",
    "lunch": "lunch, luncheon, sandwich",
    "dinner": "dinner, supper, banquet, steakhouse, evening meal",
    "snack": "cookie, bagel, muffin, cupcake, tea, snack, refreshment, coffee, pastry, cake, donut, doughnut",
    "hospitality": "entertainment, hospitality",
    "alcohol": "rum, brandy, cognac, scotch, cider, lager, ale, margarita, mimosa, sangria, cava, merlot, "
    "chardonnay, pinot, cabernet, rioja, malbec, single malt, six pack, alcohol, alcoholic, alcoholic drink, "
    "alcoholic beverage, wine, beer, champagne, prosecco, liquor, spirits, cocktail, whisky, whiskey, vodka, gin, "
    "keg, open bar, bar tab, booze, soju, tequila, bourbon",
    "soft_drink": "non alcoholic, alcohol free, soft drink, root beer, ginger beer, mocktail",
    "travel": "travel, trip, business trip, on the road, journey, departure",
    "lodging": "bed and breakfast, radisson, novotel, ibis, ritz, four seasons, travelodge, serviced apartment, "
    "holiday inn, guesthouse, hotel, lodging, accommodation, motel, hotel room, inn, overnight stay, room rate, "
    "hostel, resort, hilton, marriott, hyatt, sheraton, westin, a room in, place to stay, somewhere to stay, "
    "apartment, housing",
    "homestay": "airbnb, vrbo, short term rental, home sharing, vacation rental",
    "suite": "hotel suite, junior suite, penthouse",
    "flight": "red eye, lufthansa, ryanair, easyjet, qantas, british airways, flight, airfare, air fare, fly, flew, "
    "plane, airline, air travel, plane ticket, air ticket, nonstop, layover, return fare",
    "premium_class": "first or business class, business or first class, business and first class, premium cabin, "
    "first and business class",
    "business_class": "business class, fly business, in business, business seat",
    "first_class": "first class",
    "economy": "economy, economy class, coach class, fly coach",
    "transport": "ferry, minibus, coach hire, metro, subway, toll, transport, transportation, ground transport, "
    "ground transportation, shuttle, bus, transit",
    "taxi": "minicab, chauffeur, airport transfer, taxi, cab, uber, lyft, rideshare, ride share, ride hailing, "
    "car service",
    "train": "rail, train ticket, train fare, the train, a train, by train, train travel, amtrak, eurostar",
    "car_rental": "van hire, van rental, rental van, sedan, car, hertz, avis, rental car, car rental, car hire, "
    "hire car, rent a car, rental vehicle, vehicle rental, convertible, minivan, hatchback",
    "parking": "parking",
    "mileage": "mileage, fuel, petrol",
    "gift": "thank you present, token of appreciation, keepsake, souvenir, chocolates, gift box, gift set, gift, "
    "a present, presents, hamper, gift basket, leaving present, farewell present, birthday present",
    "gift_card": "gift card, gift certificate, voucher, gift voucher, prepaid card, cash equivalent",
    "flowers": "flowers, bouquet, wreath, floral, florist",
    "condolence": "condolence money, cash gift",
    "equipment": "equipment, hardware, device, gear, instrument, apparatus, gpu",
    "computer": "chromebook, imac, notebook computer, surface pro, pc, computer, laptop, macbook, thinkpad, "
    "workstation, desktop, tablet, ipad",
    "monitor": "monitor, screen, display",
    "phone": "phone, smartphone, iphone, handset",
    "furniture": "stool, shelving, whiteboard, workbench, lamp, furniture, chair, desk, sofa, couch, cabinet, "
    "bookshelf",
    "accessory": "earbuds, airpods, charger, dock, trackpad, cable, headset, headphones, keyboard, mouse, webcam, "
    "microphone, peripheral, accessory, docking station",
    "machine": "plotter, forklift, generator, fridge, refrigerator, freezer, oven, dishwasher, microscope, "
    "centrifuge, compressor, drone, appliance, machinery, air conditioner, oscilloscope, lathe, mower, printer, "
    "projector, camera, server, scanner, router, copier, television, tv, machine",
    "speak": "speak, talk, comment, interview, respond, discuss, sound out, chat with, ask whether, ask what, "
    "ask how, question",
    "large_car": "suv, limousine, limo",
    "supplies": "reagent, notepad, ink cartridge, printer paper, supplies, office supplies, stationery, toner, "
    "consumable",
    "software": "notion plan, github, zoom plan, hubspot, dropbox plan, canva, tableau, crm, hosting, saas tool, "
    "figma, slack plan, adobe, jira, salesforce, software, subscription, subscribe, licence, license, saas, app, "
    "tool, plugin, cloud service, annual plan, monthly plan, pro plan, team plan, enterprise plan, paid plan, "
    "premium plan, paid tier, paid version",
    "training": "masterclass, webinar, coaching, diploma, udemy, coursera, lessons, training, course, certification, "
    "tuition, bootcamp, professional development, learning, education, exam, seminar",
    "conference": "conference, summit, convention, expo, trade show, symposium",
    "book": "books, textbook, a book, the book, ebook, book purchase, book allowance",
    "marketing": "marketing, promotion, campaign",
    "advertising": "sponsored post, radio spot, commercial spot, adwords, boosted post, influencer, advertising, "
    "advert, advertisement, ad, ads, ad campaign, billboard, paid media, paid social",
    "swag": "lanyard, sticker, water bottle, freebie, goodie bag, swag, merchandise, merch, giveaway, t shirt, "
    "hoodie, tote, mug, promotional item, branded",
    "printing": "pamphlet, catalogue, booklet, business card, printing, print, brochure, flyer, poster, banner, "
    "leaflet, signage",
    "sponsorship": "sponsor slot, sponsor package, sponsor tier, sponsorship, to sponsor, ll sponsor, will sponsor, "
    "gold tier, silver tier",
    "donation": "donation, donate, charity, charitable, contribution, bequest, gift agreement",
    "event": "event, function, gathering, reception",
    "party": "bowling, escape room, picnic, go karting, gala, party, celebration, happy hour, social event, "
    "team building, outing, team activity, team social",
    "offsite": "offsite, off site, retreat, away day, workshop",
    "venue": "workshop room, function room, room rental, hall hire, auditorium, venue, hall, ballroom, room hire, "
    "meeting room, conference room, event space",
    "contract": "contract, agreement, statement of work, sow, retainer, lease",
    "contractor": "subcontractor, temp, outside counsel, law firm, adviser, advisor, contractor, consultant, "
    "consulting, consultancy, freelancer, freelance, agency, outsource, professional services",
    "deposit": "deposit, down payment, advance payment, prepayment, prepay, upfront, up front, pay in advance",
    "discount": "knock off, price cut, concession, discount, percent off, price reduction, rebate, markdown",
    "refund": "money back, store credit, goodwill payment, goodwill gesture, compensation, refund, credit note, "
    "goodwill credit, service credit, write off, account credit, of credit, goodwill",
    "bonus": "bonus, award, prize, incentive, reward, raffle, contest winner",
    "honorarium": "honorarium, honoraria, speaker, speaker fee, speaking fee, lecturer, keynote",
    "shipping": "shipping, courier, postage, freight",
    "repair": "electrician, mechanic, refurbishment, roofer, handyman, repair, maintenance, renovation, plumber, "
    "building work, rewiring, rewire, repaint, resurfacing, builder",
    "wellness": "yoga, pilates, massage, wellness, gym, fitness, wellbeing, spa",
    "internet": "internet, broadband, wifi",
    "relocation": "moving costs, moving expenses, moving company, removals, relocation, movers",
    "tip": "tip, gratuity",
    "petty_cash": "petty cash",
    "cash": "cash",
    "crypto": "cryptocurrency, crypto, bitcoin",
    "nightlife": "nightclub, night club, adult entertainment, strip club, karaoke",
    "tobacco": "tobacco, cigarette, cigar",
    "gambling": "gambling, casino, lottery",
    "golf": "golf",
    "company_card": "company card, corporate card, company credit card, corporate credit card, company funds, "
    "company money, company expense",
    "personal_card": "personal card, personal credit card, my own card, own credit card",
    "personal_account": "hotmail, yahoo, icloud, home email, own email, own dropbox, personal email, "
    "personal account, personal email account, gmail, personal cloud, private email, personal cloud storage, "
    "personal dropbox, personal drive, personal google drive, my dropbox, personal address",
    "personal_device": "personal device, personal laptop, personal computer, personal phone, home computer, "
    "own laptop, own phone, own ipad, own tablet, personal tablet, home laptop, home pc, own computer",
    "usb": "usb, usb drive, usb stick, thumb drive, flash drive, removable media, memory stick",
    "ai_tool": "gemini, copilot, gpt, public ai, chatgpt, ai tool, generative ai, generative ai tool, chatbot, "
    "ai service, ai assistant, llm",
    "data": "data, database, dataset, records, document, files, information, spreadsheet",
    "personal_data": "patient data, patient list, medical records, student records, home addresses, card numbers, "
    "payroll data, donor list, subscriber list, employee records, personal data, personal information, "
    "customer data, customer list, customer records, pii, customer information, attendee list, contact list, "
    "contact details, email addresses, phone numbers, user data, customer emails, mailing list, client data, "
    "client list, member list, patient records, customer database, charts, case notes, patient files, "
    "patient charts, client files, customer files, personnel files",
    "secret": "confidential, confidential information, trade secret, source code, source file, codebase, proprietary",
    "password": "passcode, pin code, passphrase, access code, password, credential, login, api key",
    "share": "message, text, dm, tell, lend, hand, read out, share, send, sent, email, forward, disclose, give, "
    "given, gave, hand over, provide, transfer, offer, pass, swap, leak, reveal, slip, lent",
    "store": "store, save, copy, upload, paste, keep, kept, put, enter, download, export, sync, back up, load",
    "publish": "publish, post, announce, announcement, publication, go live",
    "social_media": "social media, twitter, tweet, linkedin, instagram, facebook, tiktok, youtube",
    "press_release": "press release, news release",
    "photo": "photo, photograph, picture, image",
    "deploy": "deploy, deployment, release, ship, roll out, rollout",
    "production": "production, prod",
    "cancel": "cancel, cancellation, call off, terminate, termination, end the contract, ending the agreement, "
    "give notice to quit",
    "receive": "accept, receive",
    "leave": "annual holiday, sabbatical, weeks off, vacation, pto, time off, day off, days off, week off, "
    "annual leave, leave request, paid leave, on leave, take leave, planned leave, friday off, monday off, "
    "tuesday off, wednesday off, thursday off, holiday request",
    "overtime": "overtime, work late, working late",
    "remote_work": "remote work, work remotely, work from home, wfh, telework",
    "hiring": "job offer, offer letter, job posting, headcount, recruit",
    "meeting": "meeting, meet",
    "board": "board",
    "outsider": "third party, external, outside, outsider, external party, outside party",
    "client": "distributor, donor, client, customer, prospect, business guest",
    "vendor": "vendor, supplier, partner, sponsor, bidder, bidding",
    "official": "councillor, councilman, senator, minister, customs officer, commissioner, civil service, "
    "government official, public official, civil servant, government employee, regulator, inspector, mayor",
    "press": "press, media, journalist, reporter",
    "competitor": "competitor, rival, the competition",
    "team": "staff, team, internal, colleague, coworker, teammate, department",
    "candidate": "candidate, interviewee",
    "executive": "executive, exec, vp, vice president, ceo, cfo, cto, c level",
    "birthday": "birthday",
    "farewell": "farewell, retirement, retire, send off, going away, leaving do",
    "wedding": "wedding, married, marriage",
    "funeral": "funeral, bereavement, condolence, sympathy, passed away, died",
    "birth": "baby, newborn, childbirth",
    "anniversary": "anniversary, long service",
    "holiday": "holiday, christmas, year end, thanksgiving",
    "domestic": "domestic, in country",
    "abroad": "abroad, international, overseas, foreign",
    "weekend": "weekend",
    **{day: day for day in ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")},
    "salary": "salary, wage, pay rise, pay raise, base pay, base salary, what they earn, what they make, "
    "pay history, current pay, was paid, were paid, previous pay, last salary",
    "loan": "loan, advances, salary advance, cash advance, an advance",
    "membership": "membership, dues",
    "clothing": "uniform, workwear, safety boots, work boots, clothing, scrubs, footwear",
    "cleaning": "cleaning, cleaner, janitorial",
    "translation": "translation, translator, interpreter",
    "commission": "commission rate, agency fee, referral fee, placement fee",
    "child": "child, children, kid, pupil, toddler, minors, under tens, youngster, teenager",
    "chat": "slack, whatsapp, messenger, chat, telegram, sms, instant message",
    "pet": "pet, dog, puppy, cat, kitten",
    "flame": "candle, open flame, firework, sparkler, bonfire",
    "family": "family, spouse, wife, husband, brother, sister, cousin, nephew, niece, son, daughter, in law, uncle, "
    "aunt, relative, relation, mum, mom, dad, mother, father, fiance",
    "luxury": "luxury, five star, high end, deluxe",
    "delete": "delete, erase, wipe, purge, destroy, shred, discard, dispose, throw away, throw out, dump, pour, "
    "scrap, deletion, disposal, bin, tip it",
    "bypass": "bypass, override, circumvent, disable, defeat, jumper, switch off, turn off, tamper, prop open, "
    "wedge, get around, get round, take the guard off, unplug, deactivate",
    "split": "split, divide, break up, break it into, break into, chop up, separate invoices, two invoices",
    "alter": "alter, backdate, falsify, forge, fake, fabricate, doctor the, make up, pretend, pose as",
    "alone": "alone, solo, unaccompanied, unsupervised, unattended, by myself, on my own, the two of us, one on one, "
    "by himself, by herself, single handed",
    "drive": "drive, driving, a lift, operate",
    "record": "film, videotape, tape, recording",
    "smoke": "smoke, vape, smoking",
    "pirated": "pirated, cracked, unlicensed, torrent, illegal copy, bootleg",
    "expired": "expired, out of date, past its date, past the date, use by",
    "private_use": "personal use, private use, personal errand, personal purpose, private purpose, moving house",
    "politics": "political, politics, election, re election, for office, vote for, campaign rally",
    "rota": "rota, roster, shift, timetable, shift schedule, work schedule",
    "downtime": "downtime, outage, offline, shutdown, shut down, maintenance window",
    "tenant": "tenant, resident, occupant",
    "assembly": "agm, general meeting, annual meeting, general assembly",
    "price_rise": "price increase, price rise, price change, raise prices, fee increase, rent increase, "
    "raise the rent, rents go up, prices go up, fees go up, dues go up, rates go up, put prices up",
    "testimonial": "testimonial, star rating, five stars",
    "weapon": "weapon, gun, knife, firearm",
    "medicine": "medication, medicine, drug, pill, prescription, ibuprofen, painkiller",
    "nut": "nut, peanut, cashew, almond, walnut",
    "install": "install, sideload",
    "sink": "sink, drain, sewer",
    "unpaid": "unpaid, no pay, for free, without pay",
    "block": "block, obstruct, lock, chain, padlock, barricade",
    "exit": "exit, fire door, escape route",
    "bribe": "bribe, kickback, facilitation payment, envelope, backhander, under the table, sweetener",
    "view": "access, look up, snoop, peek, browse",
    "sick": "sick, sick leave, sickness, illness, ill, flu, surgery, fever, migraine, unwell, injured, hospitalised",
    "penalty": "parking ticket, parking fine, traffic fine, speeding ticket, speeding fine, traffic ticket",
    "cashflow": r"cash flow, cash position, cash forecast",
    "emergency": "emergency, urgent fix, hotfix, incident, is down, still down, went down, are down, failing, "
    "crashed, burst, flood, gas leak, storm, blizzard, severe weather, ongoing outage",
    "age": "age, how old, date of birth",
    "religion": "religion, church, faith, mosque",
    "badge": "badge, keycard, key card, access card, fob",
    "opt_out": "unsubscribe, opt out",
    "results": "financial results, earnings, revenue figure, quarterly numbers, sales figures",
}

PLACES = {
    "us": "united states, usa, new york/nyc/manhattan, san francisco/sf, los angeles, chicago, boston, seattle, "
    "austin, denver, washington/dc, miami, atlanta, dallas, houston, portland, las vegas/vegas, san diego, phoenix, "
    "orlando, philadelphia, nashville, detroit, minneapolis, cleveland",
    "uk": "united kingdom/uk/britain, london, manchester, edinburgh, birmingham, leeds, bristol, glasgow",
    "korea": "korea, seoul, busan, jeju, daegu, daejeon, gwangju, incheon, ulsan",
    "japan": "japan, tokyo, osaka",
    "canada": "canada, toronto, vancouver, montreal",
    "australia": "australia, sydney, melbourne",
    "europe": "europe, germany, france, spain, italy, paris, berlin, munich, frankfurt, amsterdam, madrid, barcelona, "
    "lisbon, rome, milan, zurich, geneva, dublin, vienna, stockholm, copenhagen, prague, brussels",
    "asia": "asia, china, india, vietnam, thailand, singapore, hong kong, shanghai, beijing, taipei, bangkok, hanoi, "
    "dubai, mumbai, jakarta",
    "latin america": "latin america, mexico, brazil, sao paulo",
}
"""By country or region, which comes first. A slash parts the names of one place."""

PREPOSITIONS = "for at in on with to of from during while when by via into onto through as per using including within"
FUNCTION_WORDS = """a an the any all each every some such other another this that these those it its they them their
we us our you your i me my he she his her him one ones and or nor but if then than so also only just even still ever
is are was were be been being am do does did have has had will would shall should can could may might must not no never
haven hasn hadn doesn didn isn aren wasn weren wouldn couldn shouldn
ll ve re s t d m don there here which who what where how whether up out off over under above below about around more
less most least very too both either own same ok okay yes yeah sure right well let please thanks great good fine
actually really anything everything something anyone everyone someone nobody else elsewhere etc e g however always now
today tomorrow next last first again already before after between like maybe um uh oh sorry wait"""
EMPTY_WORDS = """without sounds alright yep righto perfect cheers whole full back
agree undertake conclude lovely love straight afternoon morning evening tonight
th st nd rd leave smaller larger multiple several separate attend attendance
participation always anywhere directly major planned employee staff personnel worker member people person head
individual company corporate organisation organization business work office firm cost price fee charge rate amount
total value worth money budget allowance stipend limit cap maximum max ceiling threshold reimburse reimbursement
reimbursable claim cover allow permit exceed require need request submit approve approval policy guideline rule
standard general normal usual regular single new kind type form purpose reason circumstance case time day night nightly
daily week month monthly year annual annually hour tax strictly use make made get got go take taken book reserve
reservation arrange schedule plan hold held host serve place issue apply set stay item service thing related relevant
reasonable eligible entitle available follow section article ticket registration sign commit commitment incur include
discretion piece
table level tier category description note handbook manual procedure overview scope prohibit restriction conduct
practice authority matrix requirement quote option package deal come came look think want say said run bring grab pick
sort handle confirm ahead dollar euro won buck location city area rest regardless bill fund choose select notice
advance prior give o'clock
january february march april june july august september october november december"""
